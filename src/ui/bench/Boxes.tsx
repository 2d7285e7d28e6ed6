import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './boxes.module.css';

export function Box(): ReactNode {
  return <i className={styles.box} />;
}

/** So many boxes in fives, and then its children. */
export function BoxRow({ count, className, children, ...row }: ComponentProps<'span'> & { count: number }): ReactNode {
  return (
    <span className={clsx(styles.boxes, className)} role="img" {...row}>
      {Array.from({ length: count }, (_, box) => (
        <Box key={box} />
      ))}
      {children}
    </span>
  );
}

/** A line to write on. */
export function Blank(): ReactNode {
  return <i className={styles.blank} />;
}

/** Boxes to cross off, in fives. More than there is `room` for become a blank to write in. */
export function Boxes({ count, room, label }: { count: number; room: number; label: string }): ReactNode {
  return (
    <BoxRow count={count > room ? 0 : count} aria-label={`${label} ${count}`}>
      {count > room && (
        <>
          <Blank /> of {count}
        </>
      )}
    </BoxRow>
  );
}
