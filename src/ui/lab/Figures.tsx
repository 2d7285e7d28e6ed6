import type { ReactNode } from 'react';
import { percentage } from '../../sim/standings';
import { Stats } from '../kit/Stats';
import styles from './figures.module.css';

/** Shares as bars, of which the largest is full. */
export function Shares({ rows }: { rows: [name: string, share: number][] }): ReactNode {
  const most = Math.max(0.01, ...rows.map(([, share]) => share));
  return (
    <dl className={styles.shares}>
      {rows.map(([name, share]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd className="row">
            <i style={{ width: `calc((100% - 48px) * ${(share / most).toFixed(3)})` }} />
            {percentage(share)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A line of large numbers. */
export const Means = ({ items }: { items: [name: string, mean: string][] }): ReactNode => (
  <Stats rows className={styles.means} aria-label="In an average game" items={items} />
);
