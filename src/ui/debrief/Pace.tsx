import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import { clock } from '../../saves/words';
import { AIM_MINUTES } from '../../sim/report/length';
import { openReplay } from '../../store/matchScreens';
import { TeamName } from '../kit/TeamName';
import styles from './pace.module.css';
import { BigFigure, Panel, SmallTable } from './Panels';
import { Section } from './Section';

/** One row of times. `at` is the moment for the replay to show, and `ms` is null if nothing was timed. */
export interface TimedRow {
  name: string;
  side: Side;
  turns: readonly { round: number; at: number; ms: number | null }[];
}

interface TimesProps {
  /** The game's word for what is timed. */
  heading: string;
  rows: readonly TimedRow[];
}

export function Times({ heading, rows }: TimesProps): ReactNode {
  const all = rows.flatMap(({ turns }) => turns);
  const rounds = [...new Set(all.map(({ round }) => round))].sort((a, b) => a - b);
  const longest = Math.max(1, ...all.map(({ ms }) => ms ?? 0));
  if (all.length === 0) return null;
  return (
    <SmallTable
      className={styles.times}
      data-testid="debrief-times"
      columns={[heading, ...rounds.map((round) => `Round ${round}`)]}
    >
      {rows.map(({ name, side, turns }, place) => (
        <tr key={place} className={`side-${side}`}>
          <th scope="row">
            <TeamName side={side}>{name}</TeamName>
          </th>
          {rounds.map((round) => {
            const turn = turns.find((each) => each.round === round);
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
    </SmallTable>
  );
}

interface PaceProps {
  /** Null if no decision was timed. */
  ms: number | null;
  ended: boolean;
  /** How many battles the game held, each of which is allowed the aim. */
  battles?: number;
  /** Its `Times`. */
  children: ReactNode;
}

export function Pace({ ms, ended, battles = 1, children }: PaceProps): ReactNode {
  const aim = battles * AIM_MINUTES * 60_000;
  return (
    <Section title="Time" hint="Both players’ thinking time. The clock stops while the tab is hidden.">
      {ms === null ? (
        <p>No decision of this game was timed.</p>
      ) : (
        <Panel>
          <p>
            <BigFigure>{clock(ms)}</BigFigure> played{ended ? '' : ' so far'}:{' '}
            <b className={ms > aim ? 'bad' : 'good'}>
              {clock(Math.abs(ms - aim))} {ms > aim ? 'over' : 'under'}
            </b>{' '}
            the twenty-minute aim{battles > 1 && ` for each of ${battles} battles`}.
          </p>
          {children}
        </Panel>
      )}
    </Section>
  );
}
