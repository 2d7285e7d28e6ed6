import type { ReactNode } from 'react';
import styles from './boxes.module.css';

export function Box(): ReactNode {
  return <i className={styles.box} />;
}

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
        Array.from({ length: count }, (_, box) => <Box key={box} />)
      )}
    </span>
  );
}
