import { memo, type ReactNode } from 'react';
import type { Scene } from '../../../engine/overcharge/scene';
import { useAfterPaint } from '../../../ui/kit/afterPaint';
import { ReplayAside } from '../../../ui/replay/ReplayAside';
import { ReplayLayout, ReplayScreen } from '../../../ui/replay/ReplayScreen';
import { FromHere } from '../lab/FromHere';
import { TableBoard } from '../table/board/TableBoard';
import { ActiveUnit } from '../table/dock/ActiveUnit';
import { DiceTray } from '../table/dock/DiceTray';
import { Inspection } from '../table/panel/Inspection';
import { UnitSheet } from '../table/panel/UnitSheet';
import { usePlanning } from '../table/planning';
import { Strip } from '../table/strip/Strip';
import { focusOf } from '../table/Table';
import { type TableView, useTableView } from '../table/tableView';
import { TopBar } from '../table/TopBar';
import { battleOutcome, resultText, stageText } from '../words/progress';
import { Repairs } from './Repairs';
import styles from './replay.module.css';

function captionOf(scene: Scene): string {
  const { result, phase, battle, battleResults, duelResults } = scene.state;
  const [ending, duel] = [battleResults.at(-1), duelResults.at(-1)];
  if (result) return resultText(scene.state);
  if (phase !== 'battle') return stageText(scene);
  if (battle?.stage !== 'over')
    return battle?.round ? 'Pick a unit to see its reach.' : 'Play, step, or drag the timeline.';
  return ending
    ? `The battle is ${ending.won ? 'won' : 'lost'}: ${battleOutcome(ending)}.`
    : `The duel ends ${duel?.score.join(' : ')}.`;
}

const Aside = memo(function Aside({ view }: { view: TableView }): ReactNode {
  const { scene, planner } = view;
  const { units } = scene.state;
  // The next battle, or an earlier moment, may not have the unit that was inspected.
  const inspected = usePlanning((planning) => units[planning.inspected ?? -1]?.id);
  const unit = units[focusOf(view) ?? 0];
  return (
    <ReplayAside
      planner={planner}
      focus={unit?.id ?? 0}
      className={styles.sheet}
      sheet={unit && <UnitSheet scene={scene} unit={unit} brief />}
      inspection={inspected === undefined ? undefined : <Inspection view={view} id={inspected} />}
      chances={<FromHere state={scene.state} />}
    />
  );
});

const Budget = memo(ActiveUnit);

function ReplayTable(): ReactNode {
  const view = useTableView();
  // Portraits are slow to draw, so under a scrub they follow the board and the dice.
  const trailing = useAfterPaint(view);
  const { battle, phase } = view.scene.state;
  const fielded = battle !== null && phase !== 'repairs';
  return (
    <ReplayLayout
      caption={captionOf(view.scene)}
      bar={<TopBar view={trailing} replay />}
      board={
        <>
          {fielded && trailing.scene.state.battle && <Strip view={trailing} />}
          {fielded ? <TableBoard view={view} /> : <Repairs scene={view.scene} />}
        </>
      }
      acting={<Budget view={trailing} />}
      tray={<DiceTray tray={view.tray} />}
      panel={<Aside view={trailing} />}
    />
  );
}

export default function Replay(): ReactNode {
  return (
    <ReplayScreen tooEarly="A replay begins once the squads take the field.">
      <ReplayTable />
    </ReplayScreen>
  );
}
