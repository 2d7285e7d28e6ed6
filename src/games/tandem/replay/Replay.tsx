import { type ReactNode, useMemo } from 'react';
import type { Scene } from '../../../engine/tandem/scene';
import { useAfterPaint } from '../../../ui/kit/afterPaint';
import { ReplayLayout, ReplayScreen } from '../../../ui/replay/ReplayScreen';
import { TableBoard } from '../table/board/TableBoard';
import { ActiveUnit } from '../table/dock/ActiveUnit';
import { DiceTray } from '../table/dock/DiceTray';
import { usePlanning } from '../table/planning';
import { focusOf } from '../table/Table';
import { useTableView } from '../table/tableView';
import { TopBar } from '../table/TopBar';
import { TurnTrack } from '../table/track/TurnTrack';
import { battleOutcome, resultText, stageText } from '../words/progress';
import { Interval } from './Interval';
import { ReplayPanel } from './ReplayPanel';

function captionOf(scene: Scene): string {
  const { result, battle, battleResults, duelResults, mission } = scene.state;
  if (result) return resultText(scene.state);
  if (!battle) return stageText(scene);
  const [ending, duel] = [battleResults[battle.number], duelResults[mission]];
  if (ending) return `The battle is ${ending.won ? 'won' : 'lost'}: ${battleOutcome(ending)}.`;
  if (duel) return `The duel ends ${duel.score.join(' : ')}.`;
  return battle.round === 0 ? 'Play, step, or drag the timeline.' : 'Pick a mech to inspect it.';
}

function ReplayTable(): ReactNode {
  const view = useTableView();
  const { scene } = view;
  const inspected = usePlanning((planning) => planning.inspected);
  // Faces and sheets are slow to draw, so under a scrub they follow the board and the dice.
  const trailing = useAfterPaint(view);
  const acting = useMemo(() => <ActiveUnit view={trailing} />, [trailing]);
  const focus = focusOf(trailing) ?? 0;
  const board = scene.state.battle ? (
    <>
      {trailing.scene.state.battle && <TurnTrack view={trailing} />}
      <TableBoard view={view} focus={inspected ?? focus} />
    </>
  ) : (
    <Interval scene={scene} />
  );
  return (
    <ReplayLayout
      bar={<TopBar view={trailing} replay />}
      board={board}
      caption={captionOf(scene)}
      acting={acting}
      tray={<DiceTray view={view} />}
      panel={<ReplayPanel view={trailing} focus={focus} />}
    />
  );
}

export default function Replay(): ReactNode {
  return (
    <ReplayScreen tooEarly="A replay begins with the first battle.">
      <ReplayTable />
    </ReplayScreen>
  );
}
