import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Types } from '../../engine/core/rules';
import type { MatchPlanner } from '../../store/match/planner';
import { Button } from '../kit/Button';
import { ButtonRow } from '../kit/Choices';
import styles from './inspection-tools.module.css';

interface InspectionToolsProps<T extends Types, Plan> {
  planner: MatchPlanner<T, Plan>;
  /** The mech is on the board, and so has a field of view. */
  standing: boolean;
}

/** The buttons under an inspected mech's sheet. */
export function InspectionTools<T extends Types, Plan>({
  planner,
  standing,
}: InspectionToolsProps<T, Plan>): ReactNode {
  const { inspect, toggleView } = planner;
  const showingView = useStore(planner.planning, (planning) => planning.showingView);
  return (
    <ButtonRow className={styles.tools} data-testid="inspection-tools">
      <Button aria-pressed={showingView} disabled={!standing} onClick={toggleView}>
        Field of view <kbd>Y</kbd>
      </Button>
      <Button onClick={() => inspect(null)}>
        Close <kbd>Esc</kbd>
      </Button>
    </ButtonRow>
  );
}
