import { memo, type ReactNode } from 'react';
import { mechOf } from '../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../engine/ironsprue/model/terms';
import type { Timeline } from '../../../saves/timeline';
import { beginNote } from '../../../store/match/notes';
import { playOnFromHere } from '../../../store/startMatch';
import { usePlanner, usePlanning } from '../table/planning';
import type { TableView } from '../table/tableView';
import { Tip } from '../../../ui/kit/Tip';
import { useKeys } from '../../../ui/kit/useKeys';
import { FromHere } from '../lab/FromHere';
import { MechHeading } from '../table/panel/MechHeading';
import { Inspection } from '../table/panel/Inspection';
import { Silhouette } from '../table/Silhouette';
import { WholeLog } from '../../../ui/replay/WholeLog';
import { TablePanel } from '../../../ui/table/TableLayout';
import { useLog } from '../table/useLog';
import styles from './replay-panel.module.css';

interface ReplayPanelProps {
  view: TableView;
  focus: MechId;
  timeline: Timeline;
}

export const ReplayPanel = memo(function ReplayPanel({ view, focus, timeline }: ReplayPanelProps): ReactNode {
  const { inspect, toggleView } = usePlanner();
  const { scene, tray, store } = view;
  const inspected = usePlanning((planning) => planning.inspected);
  const mech = mechOf(scene.state, focus);
  const log = useLog(scene.pack);
  useKeys({ y: toggleView, i: () => inspect(inspected === null ? focus : null), escape: () => inspect(null) });
  const footer = (
    <footer className="replay-footer">
      <FromHere state={scene.state} />
      <button type="button" className="button" aria-label="Pin a note" onClick={() => beginNote(store)}>
        Pin a note <kbd>N</kbd>
      </button>
      <Tip text="Starts a branch from the last decision, with fresh dice. This game is kept as it is.">
        <button type="button" className="button" onClick={() => playOnFromHere(store)}>
          Play on from here
        </button>
      </Tip>
    </footer>
  );
  return (
    <TablePanel footer={footer}>
      {inspected === null ? (
        <>
          <div className={styles.sheet}>
            <MechHeading scene={scene} mech={mech} />
            <Silhouette
              className={styles.silhouette}
              scene={scene}
              mech={mech}
              landed={tray.fresh && tray.struck?.mech === focus ? tray.struck : null}
            />
          </div>
          <WholeLog {...log} timeline={timeline} />
        </>
      ) : (
        <Inspection view={view} id={inspected} />
      )}
    </TablePanel>
  );
});
