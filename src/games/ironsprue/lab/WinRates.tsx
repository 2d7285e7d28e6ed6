import type { ReactNode } from 'react';
import { evenText, percentage } from '../../../sim/standings';
import type { Standing } from '../../../sim/standings';
import { along } from './shown';

interface WhiskerProps {
  /** Each from 0 at the left edge to 1 at the right. The line down the middle is "no difference". */
  low: number;
  at: number;
  high: number;
  noise: boolean;
}

export function Whisker({ low, at, high, noise }: WhiskerProps): ReactNode {
  return (
    <span className={noise ? 'whisker' : at > 0.5 ? 'whisker above' : 'whisker below'} aria-hidden>
      <i style={{ left: along(low), right: along(1 - high) }} />
      <b style={{ left: along(at) }} />
    </span>
  );
}

interface WinRatesProps<S> {
  rows: readonly S[];
  art?: (row: S) => ReactNode;
  columns?: Record<string, (row: S) => string>;
  /** Whether an even record is what a fair game would give, so that a row can be called ahead or behind. */
  judged?: (row: S) => boolean;
}

/** In whole points, unless an end would then seem to touch an even record that it only nears. */
function intervalText(row: Standing): string {
  const { low, high, even } = row;
  const near = [low, high].some((end) => Math.abs(end - even) < 0.01);
  const [from, to] = [low, high].map((end) => (end * 100).toFixed(near ? 1 : 0));
  return `${from}–${to}%${evenText(row)}`;
}

/** A table that is also a chart: each win rate as a dot on its 95% interval, with a word on whether it is noise. */
export function WinRates<S extends Standing>({ rows, art, columns = {}, judged }: WinRatesProps<S>): ReactNode {
  return (
    <table className="lab-table">
      <thead>
        <tr>
          <td />
          <th>Wins</th>
          <td className="chart">
            <span className="axis" aria-hidden>
              <span>0</span>
              <span>50%</span>
              <span>100</span>
            </span>
          </td>
          <th className="interval">Interval</th>
          <th className="reading">Reading</th>
          <th>Games</th>
          {Object.keys(columns).map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { id, name, games, wins, losses, winRate, low, high } = row;
          const fair = judged?.(row) ?? true;
          return (
            <tr key={id}>
              <th scope="row">
                <span className="row">
                  {art?.(row)}
                  {name}
                </span>
              </th>
              <td>
                <b>{percentage(winRate)}</b>
              </td>
              <td className="chart">
                {winRate !== null && <Whisker low={low} at={winRate} high={high} noise={row.noise || !fair} />}
              </td>
              <td className="muted interval">{games > 0 && intervalText(row)}</td>
              <td className="reading">
                {games > 0 && fair && (row.noise ? 'May be noise' : <b>{wins > losses ? 'Ahead' : 'Behind'}</b>)}
              </td>
              <td>{games}</td>
              {Object.entries(columns).map(([heading, text]) => (
                <td key={heading}>{text(row)}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
