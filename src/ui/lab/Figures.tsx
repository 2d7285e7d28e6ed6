import type { ReactNode } from 'react';
import { percentage } from '../../sim/standings';
import { Card } from '../kit/Card';
import { Stats } from '../kit/Stats';
import styles from './figures.module.css';
import { mean } from './panel';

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

export const SharesCard = ({
  rows,
  ...card
}: {
  title: string;
  note?: string;
  rows: [string, number][];
}): ReactNode => (
  <Card {...card}>
    <Shares rows={rows} />
  </Card>
);

interface GameMeansProps {
  /** What one game is called. */
  game: string;
  names: Record<string, string>;
  perGame: Record<string, number | null>;
}

export function GameMeans({ game, names, perGame }: GameMeansProps): ReactNode {
  const items = Object.entries(names).map(([id, name], at): [string, string] => [
    at === 0 ? `${name} in a ${game}` : name,
    mean(perGame[id] ?? null, id === 'decisions' ? 0 : 1),
  ]);
  return <Means items={items} />;
}
