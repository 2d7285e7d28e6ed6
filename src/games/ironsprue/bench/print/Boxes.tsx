import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './boxes.module.css';

export function Box(): ReactNode {
  return <i className={styles.box} />;
}

const boxes = (count: number): ReactNode => Array.from({ length: count }, (_, box) => <Box key={box} />);

/** A line to write on. */
export function Blank(): ReactNode {
  return <i className={styles.blank} />;
}

/** Boxes to cross off, in fives. More than there is `room` for become a blank to write in. */
export function Boxes({ count, room, label }: { count: number; room: number; label: string }): ReactNode {
  return (
    <span className={styles.boxes} role="img" aria-label={`${label} ${count}`}>
      {count > room ? (
        <>
          <Blank /> of {count}
        </>
      ) : (
        boxes(count)
      )}
    </span>
  );
}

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
      {boxes(count)}
      {tens && (
        <small>
          {TALLY} a box. Left: <Blank /> of {durability}
        </small>
      )}
    </span>
  );
}
