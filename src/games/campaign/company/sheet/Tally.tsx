import type { ReactNode } from 'react';
import { Blank } from '../../../../ui/bench/Boxes';
import styles from './sheet.module.css';

const MOST_BOXES = 60;

/** A box for each of `full`, with those that are gone crossed off. */
export function Tally({ left, full }: { left: number; full: number }): ReactNode {
  return (
    <span className={styles.tally}>
      <span className={styles.left}>
        <b>{left}</b> of {full}
      </span>
      <span className={styles.boxes} aria-hidden>
        {full > MOST_BOXES ? (
          <Blank />
        ) : (
          Array.from({ length: full }, (_, at) => (
            <svg key={at} viewBox="0 0 10 10">
              {at >= left && <path d="M0 0l10 10M10 0L0 10" />}
            </svg>
          ))
        )}
      </span>
    </span>
  );
}
