import type { ReactNode } from 'react';
import { Blank, BoxRow } from '../../../../ui/bench/Boxes';
import styles from './durability-boxes.module.css';

/** How many boxes a card holds at each size of box, largest first. The style sheet has the sizes. */
const ROOM = { large: 45, medium: 80, small: 125 };
const TALLY = 10;
/** The line that explains a box of ten takes the room of so many. */
const LEGEND = 25;

/** A box for each Durability. Past the smallest boxes that a pencil can cross, a box is ten, with a blank for the exact figure. */
export function DurabilityBoxes({ durability }: { durability: number }): ReactNode {
  const tens = durability > ROOM.small;
  const count = tens ? Math.ceil(durability / TALLY) : durability;
  const [size] = Object.entries(ROOM).find(([, room]) => count + (tens ? LEGEND : 0) <= room) ?? ['small'];
  return (
    <BoxRow count={count} className={styles.durability} data-size={size} aria-label={`Durability ${durability}`}>
      {tens && (
        <small>
          {TALLY} a box. Left: <Blank /> of {durability}
        </small>
      )}
    </BoxRow>
  );
}
