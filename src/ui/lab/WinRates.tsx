import clsx from 'clsx';
import type { ReactNode } from 'react';
import { evenText, percentage, type Standing } from '../../sim/standings';
import { AimCell } from './aims/AimButton';
import styles from './lab-table.module.css';
import { AxisCell, LabTable, NameCell } from './LabTable';
import { Whisker } from './Whisker';

interface WinRatesProps<S> {
  rows: readonly S[];
  /** The group of figures that the rows are of, so that each can be given an aim. */
  group?: string;
  art?: (row: S) => ReactNode;
  columns?: Record<string, (row: S) => string>;
  /** Whether an even record is what a fair game would give, so that a row can be called ahead or behind. */
  judged?: false | ((row: S) => boolean);
}

/** In whole points, unless an end would then seem to touch an even record that it only nears. */
function intervalText(row: Standing): string {
  const { low, high, even } = row;
  const near = [low, high].some((end) => Math.abs(end - even) < 0.01);
  const [from, to] = [low, high].map((end) => (end * 100).toFixed(near ? 1 : 0));
  return `${from}–${to}%${evenText(row)}`;
}

const READING = <th className={styles.reading}>Reading</th>;
const HEAD = [
  '',
  'Wins',
  <AxisCell labels={['0', '50%', '100']} />,
  <th className={styles.interval}>Interval</th>,
  READING,
  'Games',
];

/** A table that is also a chart: each win rate as a dot on its 95% interval, with a word on whether it is noise. */
export function WinRates<S extends Standing>({ rows, group, art, columns = {}, judged }: WinRatesProps<S>): ReactNode {
  return (
    <LabTable
      head={[
        ...HEAD.filter((cell) => judged !== false || cell !== READING),
        ...Object.keys(columns),
        ...(group ? [<AimCell />] : []),
      ]}
    >
      {rows.map((row) => {
        const { id, name, games, wins, losses, winRate, low, high } = row;
        const fair = judged !== false && (judged?.(row) ?? true);
        return (
          <tr key={id}>
            <NameCell art={art?.(row)} name={name} />
            <td>
              <b>{percentage(winRate)}</b>
            </td>
            <td className={styles.chart}>
              {winRate !== null && <Whisker low={low} at={winRate} high={high} noise={row.noise || !fair} />}
            </td>
            <td className={clsx('muted', styles.interval)}>{games > 0 && intervalText(row)}</td>
            {judged !== false && (
              <td className={styles.reading}>
                {games > 0 && fair && (row.noise ? 'May be noise' : <b>{wins > losses ? 'Ahead' : 'Behind'}</b>)}
              </td>
            )}
            <td>{games}</td>
            {Object.entries(columns).map(([heading, text]) => (
              <td key={heading}>{text(row)}</td>
            ))}
            {group && <AimCell figure={`${group}.${id}`} />}
          </tr>
        );
      })}
    </LabTable>
  );
}
