import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { signed } from '../../saves/words';
import type { Bench } from '../../store/rosters/bench';
import styles from './worktop.module.css';

/** The open roster as it was before the last edit. Null if there was none. */
export function useEarlierRoster<R>({ useBench, benchUndo }: Bench<R, object>): R | null {
  const { open } = useBench();
  const step = useStore(benchUndo, ({ past }) => past.at(-1));
  return open && step?.to.roster === open.roster ? step.from.roster : null;
}

/** A figure of which more is better, and what the last edit did to it. */
export function Changed(props: { now: number; before?: number; digits?: number; none?: string }): ReactNode {
  const { now, before = now, digits = 0, none = '–' } = props;
  const change = Number((now - before).toFixed(digits));
  return (
    <>
      {now === 0 ? none : now.toFixed(digits)}
      {change !== 0 && <small className={clsx(styles.change, change > 0 ? 'good' : 'bad')}> {signed(change)}</small>}
    </>
  );
}
