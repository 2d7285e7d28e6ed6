import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Interval } from '../../sim/statistics';
import { along } from './along';
import styles from './tug.module.css';

interface TugProps {
  wins: readonly [number, number];
  draws: number;
  interval: Interval;
  className?: string;
}

/** Both sides' wins as one bar, with the draws between them, and the interval of the first side's share. */
export function Tug({ wins, draws, interval, className }: TugProps): ReactNode {
  const games = wins[0] + wins[1] + draws;
  return (
    <div className={clsx(styles.tug, className)} aria-hidden>
      {wins.map((won, side) => (
        <i key={side} className={`side-${side}`} style={{ width: along(games && won / games) }} />
      ))}
      {games > 0 && <span style={{ left: along(interval.low), right: along(1 - interval.high) }} />}
    </div>
  );
}
