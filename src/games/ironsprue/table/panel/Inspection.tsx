import type { ReactNode } from 'react';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { inspect, toggleView, usePlanning } from '../planning';
import type { TableView } from '../tableView';
import { Silhouette } from '../Silhouette';
import { MechFacts } from './MechFacts';
import { MechHeading } from './MechHeading';

export function Inspection({ view: { scene }, id }: { view: TableView; id: MechId }): ReactNode {
  const showingView = usePlanning((planning) => planning.showingView);
  const mech = mechOf(scene.state, id);
  return (
    <>
      <MechHeading scene={scene} mech={mech} />
      <Silhouette scene={scene} mech={mech} />
      <MechFacts scene={scene} mech={mech} />
      <div className="choices inspection-tools" data-testid="inspection-tools">
        <button
          type="button"
          className="button"
          aria-pressed={showingView}
          disabled={mech.status !== 'standing'}
          onClick={toggleView}
        >
          Field of view <kbd>Y</kbd>
        </button>
        <button type="button" className="button" onClick={() => inspect(null)}>
          Close <kbd>Esc</kbd>
        </button>
      </div>
    </>
  );
}
