import clsx from 'clsx';
import type { ReactNode } from 'react';
import { SIDES, type Side } from '../../engine/core/sides';
import { counted, firstFew } from '../../saves/words';
import { failedIn, percentage, type Standing } from '../../sim/standings';
import type { RunOf } from '../../store/lab/runStore';
import { Stats } from '../kit/Stats';
import { TeamName } from '../kit/TeamName';
import { Tug } from './Tug';
import styles from './verdict-card.module.css';

export const MOST_EDITS = 4;

/** A run's answer: a few words, and the sentences that back them. */
export interface LabVerdict {
  headline: string;
  detail: string;
  /** Whether the headline names something that chance would not explain. */
  clear: boolean;
}

interface VerdictCardProps {
  run: RunOf;
  /** Null until a game has been finished. */
  verdict: LabVerdict | null;
  /** What is being tested, a phrase each. */
  edits: string[];
  warning?: string | false;
  /** Other figures that moved. */
  moved: [name: string, change: string][];
  children?: ReactNode;
}

export function VerdictCard({ run, verdict, edits, warning, moved, children }: VerdictCardProps): ReactNode {
  const { summary, running, failure } = run;
  const failed = failedIn(summary);
  return (
    <section className={clsx(styles.verdict, verdict?.clear && styles.clear)} aria-label="Verdict">
      <div className={styles.words}>
        <h2>
          {verdict?.headline ?? (running ? 'The first games are being played' : 'No game was finished')}
          {verdict && running && <small>so far</small>}
        </h2>
        <p>{verdict?.detail}</p>
        {edits.length > 0 && (
          <ul className={clsx(styles.edits, 'plain-list')} aria-label="What was changed">
            {firstFew(edits, MOST_EDITS).map((text, at) => (
              <li key={at}>{text}</li>
            ))}
          </ul>
        )}
        {warning && <p className="bad">{warning}</p>}
        {failure !== null && (
          <p className="bad" role="alert">
            The run has stopped. {failure} The games played are kept.
          </p>
        )}
        {failed > 0 && (
          <p className="bad" role="alert">
            {counted(failed, 'game')} could not be finished, and no figure counts them. Games lists each with its cause.
          </p>
        )}
      </div>
      {children}
      {moved.length > 0 && <Stats rows className={styles.moved} items={moved} />}
    </section>
  );
}

interface DuelProps {
  contenders: [Standing, Standing];
  art: (side: Side) => ReactNode;
}

/** Two contenders face to face, over their shares of the wins. */
export function Duel({ contenders, art }: DuelProps): ReactNode {
  const [first] = contenders;
  return (
    <div className={styles.duel}>
      {SIDES.map((side) => (
        <div key={side} className={clsx(styles.contender, `side-${side}`)}>
          {art(side)}
          <p>
            <b>{percentage(contenders[side].winRate)}</b>
            <TeamName side={side}>{contenders[side].name}</TeamName>
          </p>
        </div>
      ))}
      <Tug className={styles.tug} wins={[first.wins, first.losses]} draws={first.draws} interval={first} />
    </div>
  );
}
