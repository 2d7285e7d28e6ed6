import { memo, type ReactNode } from 'react';
import type { UnitId } from '../../../engine/tandem/model/terms';
import { ReplayAside } from '../../../ui/replay/ReplayAside';
import { FromHere } from '../lab/FromHere';
import { Inspection } from '../table/panel/Inspection';
import { UnitSheet } from '../table/panel/UnitSheet';
import { usePlanning } from '../table/planning';
import type { TableView } from '../table/tableView';
import styles from './replay-panel.module.css';

export const ReplayPanel = memo(function ReplayPanel({ view, focus }: { view: TableView; focus: UnitId }): ReactNode {
  const { scene, planner } = view;
  const { state } = scene;
  // Going back may leave behind the unit that was inspected.
  const inspected = usePlanning(({ inspected }) => state.units[inspected ?? -1]);
  const unit = state.units[focus];
  return (
    <ReplayAside
      planner={planner}
      focus={focus}
      className={styles.sheet}
      sheet={unit && <UnitSheet scene={scene} unit={unit} />}
      inspection={inspected && <Inspection view={view} id={inspected.id} />}
      chances={<FromHere state={state} />}
    />
  );
});
