import clsx from 'clsx';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { DiceRow } from '../../saves/dice';
import { usePlayback } from '../../store/match/hooks';
import { TrayRow } from '../tray/TrayRow';
import styles from './line-dice.module.css';

/** The dice behind the line for event `at`, among the events before `end`. */
export type DiceOf = (at: number, end: number) => DiceRow[];

/** The dice behind one line of the log. At the table, those still to land are held back. */
export function LineDice({ at, diceOf }: { at: number; diceOf: DiceOf }): ReactNode {
  const end = usePlayback((playback) => (playback.replaying ? playback.events.length : playback.cursor));
  const rows = useMemo(() => diceOf(at, end), [diceOf, at, end]);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <ol ref={list} className={clsx(styles.dice, 'plain-list')} aria-label="Dice">
      {rows.map((row, index) => (
        <TrayRow key={index} row={row} fit="wrapped" />
      ))}
    </ol>
  );
}
