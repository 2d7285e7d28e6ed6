import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Blank, Box } from './Boxes';
import styles from './boxes.module.css';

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
    <span
      className={clsx(styles.boxes, styles.durability)}
      data-size={size}
      role="img"
      aria-label={`Durability ${durability}`}
    >
      {Array.from({ length: count }, (_, box) => (
        <Box key={box} />
      ))}
      {tens && (
        <small>
          {TALLY} a box. Left: <Blank /> of {durability}
        </small>
      )}
    </span>
  );
}
