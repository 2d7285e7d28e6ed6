import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Undone } from '../../../sim/search/findings';
import { choiceName, HOW_CHOICES_ARE_TESTED, points, readingOf, restsOnText } from '../../../sim/search/words';
import { percentage } from '../../../sim/standings';
import { Card } from '../../kit/Card';
import styles from '../lab-table.module.css';
import { AxisCell, LabTable, NameCell } from '../LabTable';
import { Whisker } from '../Whisker';

const TITLE = 'What its strength rests on';

export function RestsOn({ choices, running }: { choices: Undone[] | null; running: boolean }): ReactNode {
  if (!choices?.length) {
    const untested = running ? 'Its choices are being tested.' : 'The search stopped before its choices were tested.';
    return (
      <Card title={TITLE}>
        <p className="muted">{choices ? restsOnText(choices) : untested}</p>
      </Card>
    );
  }
  // The chart runs to the next ten points past the widest interval.
  const reach = Math.ceil(10 * Math.max(...choices.flatMap(({ low, high }) => [-low, high]))) / 10;
  const along = (drop: number): number => 0.5 + drop / reach / 2;
  const head = [
    ...['Without', 'Wins', 'Drop'],
    <AxisCell labels={[`−${Math.round(100 * reach)}`, '0', `${Math.round(100 * reach)}`]} />,
    <th className={styles.interval}>Interval</th>,
    <th className={styles.reading}>Reading</th>,
    'Games',
  ];
  return (
    <Card title={TITLE} note={HOW_CHOICES_ARE_TESTED}>
      <p>{restsOnText(choices)}</p>
      <LabTable head={head}>
        {choices.map((choice) => {
          const { kind, id, winRate, drop, low, high, noise, games } = choice;
          return (
            <tr key={`${kind} ${id}`}>
              <NameCell name={choiceName(choice)} />
              <td>{percentage(winRate)}</td>
              <td>
                <b>{points(drop)}</b>
              </td>
              <td className={styles.chart}>
                <Whisker low={along(low)} at={along(drop)} high={along(high)} noise={noise} />
              </td>
              <td className={clsx('muted', styles.interval)}>{`${points(low)} to ${points(high)}`}</td>
              <td className={styles.reading}>{noise ? readingOf(choice) : <b>{readingOf(choice)}</b>}</td>
              <td>{games}</td>
            </tr>
          );
        })}
      </LabTable>
    </Card>
  );
}
