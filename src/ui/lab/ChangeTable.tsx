import type { ReactNode } from 'react';
import type { ChangeOf } from '../../sim/changes';
import { type ChangeWords, figureText, gapText } from '../../sim/verdict';
import styles from './lab-table.module.css';
import { AxisCell, LabTable } from './LabTable';
import { Whisker } from './Whisker';

interface ChangeTableProps<Change extends ChangeOf> {
  changes: Change[];
  /** Whether both packs played the same games. */
  same: boolean;
  words: ChangeWords<Change>;
}

/** An average game's figures have units of their own, so each is drawn as a share of its size. */
const unitOf = ({ table, before, after }: ChangeOf): number =>
  table === 'perGame' ? Math.max(before ?? 0, after ?? 0) || 1 : 1;

const AXIS = <AxisCell labels={['Less', 'Same', 'More']} />;
const READING = <th className={styles.reading}>Reading</th>;

export function ChangeTable<Change extends ChangeOf>(props: ChangeTableProps<Change>): ReactNode {
  const { changes, same, words } = props;
  const heading = changes.some((change) => words.places(change) !== null) ? 'Change' : 'Points';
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
            <td>{figureText(words, change, before)}</td>
            <td>
              <b>{figureText(words, change, after)}</b>
            </td>
            <td className={styles.chart}>
              {low !== null && <Whisker low={at(low)} at={at(difference)} high={at(high)} noise={noise} />}
            </td>
            <td>{gapText(words, change, difference)}</td>
            <td className="muted">
              {low === null ? 'Too few games' : `${gapText(words, change, low)} to ${gapText(words, change, high)}`}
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
