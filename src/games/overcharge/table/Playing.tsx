import type { ReactNode } from 'react';
import { useBotPlay } from '../../../store/match/bots';
import { lazy } from '../../../ui/kit/lazy';
import { NoteDialog } from '../../../ui/replay/NoteDialog';
import { OffBoardActions } from '../../../ui/table/TableBar';
import { Unplayable } from '../../../ui/table/Unplayable';
import { useBriefing } from '../sortie/briefing';
import { startBots } from './bots/client';
import { MatchMenu } from './MatchMenu';
import { Result } from './Result';
import { useEnded } from './stage';
import { Table } from './Table';
import { useTableView } from './tableView';

const BetweenBattles = lazy(() => import('../sortie/BetweenBattles'));

function CurrentStage(): ReactNode {
  const view = useTableView();
  const ended = useEnded();
  const { scene, obstacle, playing, botDecision } = view;
  const { pack, state } = scene;
  const isBriefing = useBriefing(state) !== null;
  useBotPlay(view.store, startBots, botDecision !== null && !ended && !isBriefing);
  if (ended) {
    const left = { ...view, decision: null, botDecision: null, draft: null, scene: { pack, state: ended.state } };
    return <Table view={left}>{!playing && <Result scene={left.scene} onNext={ended.moveOn} />}</Table>;
  }
  if (obstacle !== null) {
    const card = <Unplayable obstacle={obstacle} fielded={state.battle !== null} />;
    return state.battle ? <Table view={view}>{card}</Table> : <main>{card}</main>;
  }
  if (isBriefing || (state.mode === 'sortie' && state.phase !== 'battle'))
    return <BetweenBattles menu={<OffBoardActions menu={<MatchMenu state={state} />} />} />;
  return state.battle && <Table view={view}>{state.result && !playing && <Result scene={scene} />}</Table>;
}

export default function Playing(): ReactNode {
  return (
    <>
      <CurrentStage />
      <NoteDialog />
    </>
  );
}
