import { type ReactNode, useEffect, useState } from 'react';
import type { Pack } from '../../engine/pack/pack';
import { resumeGame } from '../../store/games';
import { useMatch } from '../../store/match';
import { useTableView } from '../../store/table';
import { NoteDialog } from '../replay/NoteDialog';
import { Result } from '../table/Result';
import { Table } from '../table/Table';
import { HandOver } from './HandOver';
import { Reveal } from './Reveal';

/** A result and a reveal are shown until someone moves on from them, which is no decision of the game's. */
function OpenMatch({ pack }: { pack: Pack }): ReactNode {
  const view = useTableView(pack);
  const { scene, decision, tray } = view;
  const { state } = scene;
  const [seenResults, setSeenResults] = useState(0);
  const [seenReveal, setSeenReveal] = useState(-1);
  const games = state.results.length;
  const nextGame = (): void => setSeenResults(games);
  if (
    decision?.kind === 'team' ||
    (decision?.kind === 'swap' && (seenResults === games || state.picks.some(Boolean)))
  ) {
    return <HandOver key={state.decisions} scene={scene} side={decision.side} />;
  }
  if (state.map === null) return <Result scene={scene} onNext={nextGame} />;
  if (decision?.kind === 'end' && seenReveal !== games)
    return <Reveal scene={scene} tray={tray} onDone={() => setSeenReveal(games)} />;
  return <Table view={view} onNextGame={nextGame} />;
}

export function Playing(): ReactNode {
  const pack = useMatch(({ open }) => open?.match.pack);
  const id = useMatch(({ open }) => open?.kept.key);
  useEffect(() => {
    if (!pack) void resumeGame();
  }, [pack]);
  return (
    pack && (
      <>
        <OpenMatch key={id} pack={pack} />
        <NoteDialog />
      </>
    )
  );
}
