import { memo, type ReactNode } from 'react';
import { mechOf } from '../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../engine/ironsprue/model/terms';
import type { Timeline } from '../words/timeline';
import { beginNote } from '../../../store/notes';
import { inspect, toggleView, usePlanning } from '../table/planning';
import { playOnFromHere } from '../../../store/replay';
import type { TableView } from '../table/tableView';
import { Tip } from '../../../ui/kit/Tip';
import { useKeys } from '../../../ui/kit/useKeys';
import { FromHere } from '../lab/FromHere';
import { MechHeading } from '../table/panel/MechHeading';
import { Inspection } from '../table/panel/Inspection';
import { Silhouette } from '../table/Silhouette';
import { WholeLog } from '../../../ui/replay/WholeLog';

interface ReplayPanelProps {
  view: TableView;
  focus: MechId;
  timeline: Timeline;
}

export const ReplayPanel = memo(function ReplayPanel({ view, focus, timeline }: ReplayPanelProps): ReactNode {
  const { scene, tray } = view;
  const inspected = usePlanning((planning) => planning.inspected);
  const mech = mechOf(scene.state, focus);
  useKeys({ y: toggleView, i: () => inspect(inspected === null ? focus : null), escape: () => inspect(null) });
  return (
    <aside className="panel" aria-label="Details">
      <div className="panel-body" data-panel-body>
        {inspected === null ? (
          <>
            <div className="replay-sheet">
              <MechHeading scene={scene} mech={mech} />
              <Silhouette
                scene={scene}
                mech={mech}
                landed={tray.fresh && tray.struck?.mech === focus ? tray.struck : null}
              />
            </div>
            <WholeLog pack={scene.pack} timeline={timeline} />
          </>
        ) : (
          <Inspection view={view} id={inspected} />
        )}
      </div>
      <footer className="replay-footer">
        <FromHere state={scene.state} />
        <button type="button" className="button" aria-label="Pin a note" onClick={beginNote}>
          Pin a note <kbd>N</kbd>
        </button>
        <Tip text="Starts a branch from the last decision, with fresh dice. This game is kept as it is.">
          <button type="button" className="button" onClick={playOnFromHere}>
            Play on from here
          </button>
        </Tip>
      </footer>
    </aside>
  );
});
