import { memo, type ReactNode } from 'react';
import { unitAt } from '../../../../engine/overcharge/board/space';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import { Log } from '../../../../ui/log/Log';
import { useInspectionKeys } from '../../../../ui/table/InspectionTools';
import { PressFooter } from '../../../../ui/table/PressFooter';
import { TablePanel } from '../../../../ui/table/TableLayout';
import { useBeat } from '../../../../ui/table/useBeat';
import { NEEDS_HEX } from '../draft/aiming';
import { cancel } from '../intents';
import { EMPTY_PLAN, usePlanning } from '../planning';
import type { TableView } from '../tableView';
import { Inspection } from './Inspection';
import styles from './panel.module.css';
import { PlanPanel } from './PlanPanel';
import { pressesOf } from './presses';

export const Panel = memo(function Panel({ view, focus }: { view: TableView; focus: UnitId | undefined }): ReactNode {
  const { decision, draft, plan, scene, planner } = view;
  const { phase, battle } = scene.state;
  const inspected = usePlanning((planning) => planning.inspected);
  useInspectionKeys(planner, focus, (hex) => unitAt(scene.state, hex)?.id);
  const beat = useBeat(decision && JSON.stringify([decision, battle?.round]), 'turnEnded');
  const footer = (
    <PressFooter
      asked={view}
      presses={pressesOf(view)}
      refusal={draft?.refusal?.code === NEEDS_HEX ? null : draft?.refusal}
      planned={plan !== EMPTY_PLAN && !plan.interrupted}
      beat={beat}
      over={phase !== 'battle' || battle?.stage === 'over'}
      onCancel={() => cancel(view)}
    />
  );
  return (
    <TablePanel footer={footer}>
      {inspected === null ? <PlanPanel view={view} focus={focus} /> : <Inspection view={view} id={inspected} />}
      {inspected === null && <Log className={styles.log} />}
    </TablePanel>
  );
});
