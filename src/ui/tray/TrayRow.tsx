import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { DiceRow } from '../../saves/dice';
import { Dice } from './Die';
import styles from './tray-row.module.css';

/** `paired` is for rows that stand two abreast, and `wrapped` for those that may take several lines. */
export function TrayRow({ row, fit }: { row: DiceRow; fit?: 'paired' | 'wrapped' }): ReactNode {
  if (row.kind === 'note') {
    return (
      <li className={clsx(styles.note, fit && styles[fit], `side-${row.side}`)}>
        <b className="clip">{row.text}</b>
        <span className={styles.dice}>
          <Dice dice={row.dice} />
        </span>
        <span>{row.outcome}</span>
      </li>
    );
  }
  return (
    <li className={clsx(styles.blow, fit && styles[fit])} data-testid="tray-blow">
      {row.columns.map((dice, index) => (
        <span key={index} className={styles.dice}>
          <Dice dice={dice} />
          {index === row.columns.length - 1 && row.bonus}
        </span>
      ))}
      <span className={styles.words} data-testid="tray-words" title={`${row.lead}${row.text} ${row.outcome}`}>
        <span className="clip">
          {row.lead}
          {row.text}
        </span>{' '}
        <b>{row.outcome}</b>
      </span>
    </li>
  );
}
