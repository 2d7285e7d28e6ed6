import { type ReactNode, useMemo } from 'react';
import { useBotPlay } from '../../../store/match/bots';
import { usePlaybackOf } from '../../../store/match/hooks';
import { lazy } from '../../../ui/kit/lazy';
import { NoteDialog } from '../../../ui/replay/NoteDialog';
import { OffBoardActions } from '../../../ui/table/TableBar';
import { Unplayable } from '../../../ui/table/Unplayable';
import { type Stage, useStage } from '../crews/stage';
import { tandem } from '../files/game';
import { trayOf } from '../words/tray';
import { startBots } from './bots/client';
import { MatchMenu } from './MatchMenu';
import { Result } from './Result';
import { Table } from './Table';
import { type TableView, useTableView } from './tableView';

const BetweenBattles = lazy(() => import('../crews/BetweenBattles'));

const NOTHING_ASKED = { decision: null, botDecision: null, draft: null, handingOver: false, secret: false };

/** The board as a battle left it, although the rules have gone on to the next. */
function Ended({ view, stage }: { view: TableView; stage: Extract<Stage, { kind: 'ended' }> }): ReactNode {
  const { state, moveOn } = stage;
  const { pack } = view.scene;
  const { events } = usePlaybackOf(tandem);
  const ended = useMemo(() => {
    const scene = { pack, state };
    const end = events.findLastIndex(({ type }) => type === 'battleEnded') + 1;
    return { ...view, ...NOTHING_ASKED, scene, tray: view.playing ? view.tray : trayOf(scene, events, end) };
  }, [view, pack, state, events]);
  return <Table view={ended}>{!view.playing && <Result scene={ended.scene} onNext={moveOn} />}</Table>;
}

function CurrentStage(): ReactNode {
  const view = useTableView();
  const stage = useStage();
  const { scene, obstacle, playing, botDecision } = view;
  const { state } = scene;
  const held = stage.kind === 'ended' || (stage.kind === 'between' && stage.held);
  useBotPlay(view.store, startBots, botDecision !== null && !held);
  if (stage.kind === 'ended') return <Ended view={view} stage={stage} />;
  if (stage.kind === 'between' && obstacle === null)
    return <BetweenBattles menu={<OffBoardActions menu={<MatchMenu state={state} />} />} />;
  const fielded = state.battle !== null;
  const card =
    obstacle === null ? (
      state.result && !playing && <Result scene={scene} />
    ) : (
      <Unplayable obstacle={obstacle} fielded={fielded} />
    );
  return fielded ? <Table view={view}>{card}</Table> : <main>{card}</main>;
}

export default function Playing(): ReactNode {
  return (
    <>
      <CurrentStage />
      <NoteDialog />
    </>
  );
}
