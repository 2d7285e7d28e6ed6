import clsx from 'clsx';
import type { ReactNode } from 'react';
import { percent } from '../../../saves/words';
import { percentage } from '../../../sim/standings';
import type { TournamentFindings } from '../../../sim/studies/tournament/findings';
import { counterText, mixText, rangeText } from '../../../sim/studies/tournament/words';
import { Card } from '../../kit/Card';
import { BarCell, LabTable, NameCell } from '../LabTable';
import styles from './tournament.module.css';

const COUNTERS_NOTE =
  'A counter beats a roster by more than noise, allowing for all the rosters that were tried against it.';

/** Each roster's counters, the strongest roster first, and the mix that is hardest to beat. */
export function Standings({ findings }: { findings: TournamentFindings }): ReactNode {
  const { rosters, overall, counters, mix } = findings;
  const records = overall
    .map((all, place) => ({ ...all, counter: counters[place] }))
    .sort((a, b) => b.wins - b.losses - (a.wins - a.losses));
  const shares = mix.shares
    .map((share, place) => ({ ...share, name: rosters[place] ?? '' }))
    .filter(({ high }) => high > 0)
    .sort((a, b) => b.share - a.share || b.high - a.high);
  return (
    <div className={styles.standings}>
      <Card title="Counters" note={COUNTERS_NOTE}>
        <LabTable head={['', 'Wins', 'Interval', <th className={styles.counter}>Beaten by</th>]}>
          {records.map(({ counter, ...all }) => (
            <tr key={all.id}>
              <NameCell name={all.name} />
              <td>
                <b>{percentage(all.winRate)}</b>
              </td>
              <td className="muted">{rangeText(all)}</td>
              <td className={clsx(styles.counter, counter?.reading === 'unsure' && 'muted')}>
                {counter?.reading === 'none' ? (
                  <b className="bad">{counterText(findings, counter)}</b>
                ) : (
                  counter && counterText(findings, counter)
                )}
              </td>
            </tr>
          ))}
        </LabTable>
      </Card>
      <Card title="The mix that is hardest to beat" note={mixText(findings)}>
        <LabTable head={['', 'Share', '', 'Range']}>
          {shares.map(({ name, share, ...range }) => (
            <tr key={name}>
              <NameCell name={name} />
              <td>
                <b>{percent(share)}</b>
              </td>
              <BarCell share={share} />
              <td className="muted">{rangeText(range)}</td>
            </tr>
          ))}
        </LabTable>
      </Card>
    </div>
  );
}
