import type { ReactNode } from 'react';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { usePlanning } from '../planning';
import type { TableView } from '../tableView';
import { MechFacts } from './MechFacts';
import { MechSheet } from './MechSheet';
import { Button } from '../../../../ui/kit/Button';
import { ButtonRow } from '../../../../ui/kit/Choices';
import styles from './inspection.module.css';

export function Inspection({ view: { scene, planner }, id }: { view: TableView; id: MechId }): ReactNode {
  const { inspect, toggleView } = planner;
  const showingView = usePlanning((planning) => planning.showingView);
  const mech = mechOf(scene.state, id);
  return (
    <>
      <MechSheet scene={scene} mech={mech} />
      <MechFacts scene={scene} mech={mech} />
      <ButtonRow className={styles.tools} data-testid="inspection-tools">
        <Button aria-pressed={showingView} disabled={mech.status !== 'standing'} onClick={toggleView}>
          Field of view <kbd>Y</kbd>
        </Button>
        <Button onClick={() => inspect(null)}>
          Close <kbd>Esc</kbd>
        </Button>
      </ButtonRow>
    </>
  );
}
