import type { ReactNode } from 'react';
import type { Debrief } from './figures/debrief';
import { AIM_MS, clock } from './figures/time';
import { mechName } from '../words/names';
import { openReplay } from '../../../store/replay';
import { TeamName } from '../../../ui/kit/TeamName';
import { Step } from '../../../ui/debrief/Section';

function Activations({ debrief: { state, times } }: { debrief: Debrief }): ReactNode {
  const rounds = [...new Set(times.activations.map(({ round }) => round))];
  const longest = Math.max(1, ...times.activations.map(({ ms }) => ms ?? 0));
  return (
    <table className="debrief-times" data-testid="debrief-times">
      <thead>
        <tr>
          <th scope="col">Activation</th>
          {rounds.map((round) => (
            <th key={round} scope="col">
              Round {round}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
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
      </tbody>
    </table>
  );
}

export function Pace({ debrief }: { debrief: Debrief }): ReactNode {
  const { ms, activations } = debrief.times;
  return (
    <Step title="Time" hint="Both players’ thinking time. The clock stops while the tab is hidden.">
      {ms === null ? (
        <p>No decision of this game was timed.</p>
      ) : (
        <div className="debrief-card">
          <p>
            <b className="debrief-clock">{clock(ms)}</b> played{debrief.result ? '' : ' so far'}:{' '}
            <b className={ms > AIM_MS ? 'bad' : 'good'}>
              {clock(Math.abs(ms - AIM_MS))} {ms > AIM_MS ? 'over' : 'under'}
            </b>{' '}
            the twenty-minute aim.
          </p>
          {activations.length > 0 && <Activations debrief={debrief} />}
        </div>
      )}
    </Step>
  );
}
