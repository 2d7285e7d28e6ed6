import { type ReactNode, useState } from 'react';
import { startBots } from './bots/client';
import { useBotPlay } from '../../../store/match/bots';
import { lazy } from '../../../ui/kit/lazy';
import { useTableView } from './tableView';
import { NoteDialog } from '../../../ui/replay/NoteDialog';
import { Advice } from './hint/Advice';
import { Result } from './Result';
import { Table } from './Table';
import { Unplayable } from '../../../ui/table/Unplayable';
import { WithBattleViews } from './battle/WithBattleViews';

/** A Quick game has no picks, and never fetches them. */
const Teams = lazy(() => import('./teams/Teams'));

/** A result and a reveal are shown until someone moves on from them, which is no decision of the game's. */
function CurrentStage(): ReactNode {
  const view = useTableView();
  const { scene, decision, botDecision, obstacle } = view;
  const { state } = scene;
  const [seenResults, setSeenResults] = useState(0);
  const [seenReveal, setSeenReveal] = useState(-1);
  const games = state.results.length;
  const nextGame = (): void => setSeenResults(games);
  const revealed = (): void => setSeenReveal(games);
  const asked = decision ?? botDecision;
  const picking =
    asked?.kind === 'team' || (asked?.kind === 'swap' && (seenResults === games || state.picks.some(Boolean)));
  const revealing = asked?.kind === 'end' && seenReveal !== games;
  useBotPlay(view.store, startBots, botDecision !== null && !revealing && (picking || botDecision.kind !== 'swap'));
  if (picking) return <Teams view={view} picker={asked.side} onRevealed={revealed} />;
  const resultUnseen = state.phase === 'picks' && seenResults !== games;
  if (obstacle !== null && !resultUnseen) {
    const card = <Unplayable obstacle={obstacle} fielded={state.map !== null} />;
    return state.map === null ? (
      <main>
        <h1 className="unseen-words">The table</h1>
        {card}
      </main>
    ) : (
      <Table view={view}>{card}</Table>
    );
  }
  if (state.map === null) return <Result scene={scene} onNext={nextGame} />;
  if (revealing) return <Teams view={view} onRevealed={revealed} />;
  return (
    <Table view={view} onNextGame={nextGame}>
      <Advice view={view} />
    </Table>
  );
}

export default function Playing(): ReactNode {
  return (
    <WithBattleViews>
      <CurrentStage />
      <NoteDialog />
    </WithBattleViews>
  );
}
