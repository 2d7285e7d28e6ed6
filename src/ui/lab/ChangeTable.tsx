import type { ReactNode } from 'react';
import type { ChangeOf } from '../../sim/changes';
import styles from './lab-table.module.css';
import { AxisCell, LabTable } from './LabTable';
import { Whisker } from './Whisker';

interface ChangeTableProps<Change> {
  changes: Change[];
  /** Whether both packs played the same games. */
  same: boolean;
  /** Over the differences. */
  heading: string;
  figureText: (change: Change, value: number | null) => string;
  gapText: (change: Change, gap: number) => string;
  /** What a change is divided by, to be drawn on one scale with the others. */
  unitOf: (change: Change) => number;
}

const AXIS = <AxisCell labels={['Less', 'Same', 'More']} />;
const READING = <th className={styles.reading}>Reading</th>;

export function ChangeTable<Change extends ChangeOf>(props: ChangeTableProps<Change>): ReactNode {
  const { changes, same, heading, figureText, gapText, unitOf } = props;
  const reachOf = (change: Change): number => Math.max(-(change.low ?? 0), change.high ?? 0) / unitOf(change);
  const reach = Math.max(0.02, ...changes.map(reachOf));
  return (
    <LabTable head={['', 'Before', 'After', AXIS, heading, 'Interval', READING]}>
      {changes.map((change) => {
        const { table, id, name, before, after, difference, low, high, noise } = change;
        const at = (gap: number): number => 0.5 + gap / unitOf(change) / reach / 2;
        return (
          <tr key={`${table} ${id}`}>
            <th scope="row">{name}</th>
            <td>{figureText(change, before)}</td>
            <td>
              <b>{figureText(change, after)}</b>
            </td>
            <td className={styles.chart}>
              {low !== null && <Whisker low={at(low)} at={at(difference)} high={at(high)} noise={noise} />}
            </td>
            <td>{gapText(change, difference)}</td>
            <td className="muted">
              {low === null ? 'Too few games' : `${gapText(change, low)} to ${gapText(change, high)}`}
            </td>
            <td className={styles.reading}>
              {same ? 'The same' : noise ? 'May be noise' : <b>{difference > 0 ? 'Up' : 'Down'}</b>}
            </td>
          </tr>
        );
      })}
    </LabTable>
  );
}
