import type { ReactNode } from 'react';
import { type Change, gapText, sideText } from '../../sim/changes';
import { AimCell } from './aims/AimButton';
import styles from './lab-table.module.css';
import { AxisCell, LabTable } from './LabTable';
import { Whisker } from './Whisker';

interface ChangeTableProps {
  changes: Change[];
  /** Whether both packs played the same games. */
  same: boolean;
}

/** An average game's figures have units of their own, so each is drawn as a share of its size. */
const unitOf = ({ table, before, after }: Change): number =>
  table === 'perGame' ? Math.max(before ?? 0, after ?? 0) || 1 : 1;

const AXIS = <AxisCell labels={['Less', 'Same', 'More']} />;
const READING = <th className={styles.reading}>Reading</th>;

export function ChangeTable({ changes, same }: ChangeTableProps): ReactNode {
  const heading = changes.some(({ kind }) => kind === 'mean') ? 'Change' : 'Points';
  const reachOf = (change: Change): number => Math.max(-(change.low ?? 0), change.high ?? 0) / unitOf(change);
  const reach = Math.max(0.02, ...changes.map(reachOf));
  return (
    <LabTable head={['', 'Before', 'After', AXIS, heading, 'Interval', READING, <AimCell />]}>
      {changes.map((change) => {
        const { figure, name, difference, low, high, noise } = change;
        const at = (gap: number): number => 0.5 + gap / unitOf(change) / reach / 2;
        return (
          <tr key={figure}>
            <th scope="row">{name}</th>
            <td>{sideText(change, 'before')}</td>
            <td>
              <b>{sideText(change, 'after')}</b>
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
            <AimCell figure={figure} />
          </tr>
        );
      })}
    </LabTable>
  );
}
