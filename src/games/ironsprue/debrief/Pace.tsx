import clsx from 'clsx';
import type { ReactNode } from 'react';
import { openReplay } from '../../../store/matchScreens';
import { Section } from '../../../ui/debrief/Section';
import { Card } from '../../../ui/kit/Card';
import { NumberTable } from '../../../ui/kit/NumberTable';
import { TeamName } from '../../../ui/kit/TeamName';
import { mechName } from '../words/names';
import styles from './debrief.module.css';
import type { Debrief } from './figures/debrief';
import { AIM_MS, clock } from './figures/time';

function Activations({ debrief: { state, times } }: { debrief: Debrief }): ReactNode {
  const rounds = [...new Set(times.activations.map(({ round }) => round))];
  const longest = Math.max(1, ...times.activations.map(({ ms }) => ms ?? 0));
  return (
    <NumberTable
      className={clsx(styles.table, styles.times)}
      data-testid="debrief-times"
      columns={['Activation', ...rounds.map((round) => `Round ${round}`)]}
    >
      {state.mechs.map(({ id, side }) => (
        <tr key={id} className={`side-${side}`}>
          <th scope="row">
            <TeamName side={side}>{mechName(state, id)}</TeamName>
          </th>
          {rounds.map((round) => {
            const turn = times.activations.find((each) => each.mech === id && each.round === round);
            return (
              <td key={round}>
                {turn && (
                  <button
                    type="button"
                    title="Watch in the replay"
                    style={{ backgroundSize: `${(100 * (turn.ms ?? 0)) / longest}% 100%` }}
                    onClick={() => openReplay(turn.at)}
                  >
                    {turn.ms === null ? 'untimed' : clock(turn.ms)}
                  </button>
                )}
              </td>
            );
          })}
        </tr>
      ))}
    </NumberTable>
  );
}

export function Pace({ debrief }: { debrief: Debrief }): ReactNode {
  const { ms, activations } = debrief.times;
  return (
    <Section title="Time" hint="Both players’ thinking time. The clock stops while the tab is hidden.">
      {ms === null ? (
        <p>No decision of this game was timed.</p>
      ) : (
        <Card as="div" className={styles.card}>
          <p>
            <b className={styles.figure}>{clock(ms)}</b> played{debrief.result ? '' : ' so far'}:{' '}
            <b className={ms > AIM_MS ? 'bad' : 'good'}>
              {clock(Math.abs(ms - AIM_MS))} {ms > AIM_MS ? 'over' : 'under'}
            </b>{' '}
            the twenty-minute aim.
          </p>
          {activations.length > 0 && <Activations debrief={debrief} />}
        </Card>
      )}
    </Section>
  );
}
