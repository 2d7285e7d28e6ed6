import { memo, type ReactNode } from 'react';
import { mechOf } from '../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../engine/ironsprue/model/terms';
import { usePlanning } from '../table/planning';
import type { TableView } from '../table/tableView';
import { useKeys } from '../../../ui/kit/useKeys';
import { FromHere } from '../lab/FromHere';
import { MechSheet } from '../table/panel/MechSheet';
import { Inspection } from '../table/panel/Inspection';
import { ReplayFooter } from '../../../ui/replay/ReplayFooter';
import { WholeLog } from '../../../ui/replay/WholeLog';
import { TablePanel } from '../../../ui/table/TableLayout';
import styles from './replay-panel.module.css';

export const ReplayPanel = memo(function ReplayPanel({ view, focus }: { view: TableView; focus: MechId }): ReactNode {
  const { inspect, toggleView } = view.planner;
  const { scene, tray } = view;
  const inspected = usePlanning((planning) => planning.inspected);
  const mech = mechOf(scene.state, focus);
  const landed = tray.fresh && tray.struck?.mech === focus ? tray.struck : null;
  useKeys({ y: toggleView, i: () => inspect(inspected === null ? focus : null), escape: () => inspect(null) });
  const footer = (
    <ReplayFooter>
      <FromHere state={scene.state} />
    </ReplayFooter>
  );
  return (
    <TablePanel footer={footer}>
      {inspected === null ? (
        <>
          <div className={styles.sheet}>
            <MechSheet className={styles.silhouette} scene={scene} mech={mech} landed={landed} />
          </div>
          <WholeLog />
        </>
      ) : (
        <Inspection view={view} id={inspected} />
      )}
    </TablePanel>
  );
});
