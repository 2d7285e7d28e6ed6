import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Types } from '../../engine/core/rules';
import type { MatchPlanner } from '../../store/match/planner';
import { Button } from '../kit/Button';
import { ButtonRow } from '../kit/Choices';
import { useKeys } from '../kit/useKeys';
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

/** I opens the sheet of the mech that is pointed at, or else of the one in `focus`, or closes it. Y is its field of view. */
export function useInspectionKeys<T extends Types, Plan>(
  { inspect, toggleView, getPlanning }: MatchPlanner<T, Plan>,
  focus: number | undefined,
  mechAt: (cell: number) => number | undefined,
): void {
  const toggleSheet = (): void => {
    const { hover, inspected } = getPlanning();
    const pointed = hover === null ? undefined : mechAt(hover);
    if (pointed !== undefined && pointed !== inspected) inspect(pointed);
    else inspect(inspected === null ? (focus ?? null) : null);
  };
  useKeys({ y: toggleView, i: toggleSheet });
}
