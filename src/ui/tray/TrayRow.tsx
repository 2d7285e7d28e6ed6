import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { DiceRow, TrayDie } from '../../saves/dice';
import { Die } from './Die';
import styles from './tray-row.module.css';

function Dice({ dice, bonus }: { dice: TrayDie[]; bonus?: string | false }): ReactNode {
  return (
    <span className={styles.dice}>
      {dice.map((die, index) => (
        <Die key={index} {...die} />
      ))}
      {bonus}
    </span>
  );
}

/** `paired` is for rows that stand two abreast, and `wrapped` for those that may take several lines. */
export function TrayRow({ row, fit }: { row: DiceRow; fit?: 'paired' | 'wrapped' }): ReactNode {
  if (row.kind === 'note') {
    return (
      <li className={clsx(styles.note, fit && styles[fit], `side-${row.side}`)}>
        <b className="clip">{row.text}</b>
        <Dice dice={row.dice} />
        <span>{row.outcome}</span>
      </li>
    );
  }
  return (
    <li className={clsx(styles.blow, fit && styles[fit])} data-testid="tray-blow">
      {row.columns.map((dice, index) => (
        <Dice key={index} dice={dice} bonus={index === row.columns.length - 1 && row.bonus} />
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
