import type { ReactNode } from 'react';
import { type FigureGroup, type FigureRow, figureText, rowsIn } from '../../sim/figures';
import { Card } from '../kit/Card';
import { Stats } from '../kit/Stats';
import { AimButton, AimCell } from './aims/AimButton';
import { useMeasured } from './aims/context';
import styles from './figures.module.css';
import tableStyles from './lab-table.module.css';
import { AxisCell, LabTable } from './LabTable';
import { mean } from './panel';
import { Whisker } from './Whisker';

// Each shows one group of the run's figures, by its ID, and is nothing if these games have not measured it.

type Row = FigureRow & { value: number };

function useGroup(id: string, only?: readonly string[]): (FigureGroup & { rows: Row[] }) | undefined {
  const { groups, rows: all } = useMeasured();
  const group = groups.find((each) => each.id === id);
  const figures = group?.figures.filter(({ member }) => only?.includes(member) ?? true) ?? [];
  const rows = group ? rowsIn({ ...group, figures }, all) : [];
  return group && rows.length > 0 ? { ...group, rows } : undefined;
}

interface SharesCardProps {
  group: string;
  title?: string;
  note?: string;
  /** The largest first, and without those that never came up. */
  ranked?: boolean;
}

/** Shares as bars, of which the largest is full. */
export function SharesCard({ group: id, title, note, ranked }: SharesCardProps): ReactNode {
  const group = useGroup(id);
  if (!group) return null;
  const rows = ranked ? group.rows.filter(({ value }) => value > 0).sort((a, b) => b.value - a.value) : group.rows;
  const most = Math.max(0.01, ...rows.map(({ value }) => value));
  return (
    <Card title={title ?? group.title} note={note ?? group.note}>
      <dl className={styles.shares}>
        {rows.map(({ id, name, value }) => (
          <div key={id}>
            <dt>{name}</dt>
            <dd className="row">
              <i style={{ width: `calc((100% - 76px) * ${(value / most).toFixed(3)})` }} />
              {figureText('share', value)}
              <AimButton figure={id} />
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

const INTERVAL = <th className={tableStyles.interval}>Interval</th>;

interface RatesCardProps extends Omit<SharesCardProps, 'ranked'> {
  head: string;
  /** Heads what they are shares of. */
  of?: string;
  /** The members to show, if not all. */
  only?: readonly string[];
}

/** Shares that each stand alone, as dots on their intervals. */
export function RatesCard({ group: id, title, head, of, note, only }: RatesCardProps): ReactNode {
  const group = useGroup(id, only);
  if (!group) return null;
  return (
    <Card title={title ?? group.title} note={note ?? group.note}>
      <LabTable
        head={['', head, <AxisCell labels={['0', '50%', '100']} />, INTERVAL, ...(of ? [of] : []), <AimCell />]}
      >
        {group.rows.map((row) => (
          <tr key={row.id}>
            <th scope="row">{row.name}</th>
            <td>
              <b>{figureText('share', row.value)}</b>
            </td>
            <td className={tableStyles.chart}>
              {row.low !== null && <Whisker low={row.low} at={row.value} high={row.high} noise />}
            </td>
            <td className={`muted ${tableStyles.interval}`}>
              {row.low !== null && `${(row.low * 100).toFixed(0)}–${(row.high * 100).toFixed(0)}%`}
            </td>
            {of && <td>{row.of}</td>}
            <AimCell figure={row.id} />
          </tr>
        ))}
      </LabTable>
    </Card>
  );
}

/** A line of large numbers. `game` is what one game is called. */
export function GameMeans({ game }: { game: string }): ReactNode {
  const items = (useGroup('perGame')?.rows ?? []).map(
    ({ id, name, value }, at) =>
      [
        at === 0 ? `${name} in a ${game}` : name,
        <>
          <AimButton figure={id} />
          {mean(value, id === 'perGame.decisions' ? 0 : 1)}
        </>,
      ] as const,
  );
  return <Stats rows className={styles.means} aria-label="In an average game" items={items} />;
}
