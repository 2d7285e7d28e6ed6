import { memo, type ReactNode } from 'react';
import { mechOf } from '../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../engine/ironsprue/model/terms';
import { usePlanning } from '../table/planning';
import type { TableView } from '../table/tableView';
import { FromHere } from '../lab/FromHere';
import { MechSheet } from '../table/panel/MechSheet';
import { Inspection } from '../table/panel/Inspection';
import { ReplayAside } from '../../../ui/replay/ReplayAside';
import styles from './replay-panel.module.css';

export const ReplayPanel = memo(function ReplayPanel({ view, focus }: { view: TableView; focus: MechId }): ReactNode {
  const { scene, tray, planner } = view;
  const inspected = usePlanning((planning) => planning.inspected);
  const mech = mechOf(scene.state, focus);
  const landed = tray.fresh && tray.struck?.mech === focus ? tray.struck : null;
  return (
    <ReplayAside
      planner={planner}
      focus={focus}
      sheet={<MechSheet className={styles.silhouette} scene={scene} mech={mech} landed={landed} />}
      inspection={inspected === null ? null : <Inspection view={view} id={inspected} />}
      chances={<FromHere state={scene.state} />}
    />
  );
});
