import clsx from 'clsx';
import type { ReactNode } from 'react';
import { memoByIdentity } from '../../engine/core/memo';
import { SIDES, type Side } from '../../engine/core/sides';
import type { PackFormat } from '../../saves/packs/format';
import type { BasePack } from '../../saves/packs/values';
import { counted, firstFew } from '../../saves/words';
import type { BatchOf } from '../../sim/batch';
import { ruleChanges, sideText } from '../../sim/changes';
import { aimingOf } from '../../sim/figures';
import { failedIn, percentage, type Standing } from '../../sim/standings';
import type { SummaryOf } from '../../sim/summary';
import { clearChanges, type Verdict } from '../../sim/verdict';
import type { RunOf } from '../../store/lab/runStore';
import { Stats } from '../kit/Stats';
import { TeamName } from '../kit/TeamName';
import { Tug } from './Tug';
import styles from './verdict-card.module.css';

const MOST_EDITS = 4;
export const SAME_PACKS = 'The two packs are the same';

/** What a batch's second pack changes, a phrase each, worked out once for the batch. */
export const editsBy = <P extends BasePack>(format: PackFormat<P>): ((batch: { pack: P; against?: P }) => string[]) =>
  memoByIdentity(({ pack, against }: { pack: P; against?: P }) => {
    const texts = against ? ruleChanges(format, pack, against).map(({ text }) => text) : [];
    return against && texts.length === 0 ? [SAME_PACKS] : texts;
  });

interface VerdictCardProps {
  run: RunOf<BatchOf, SummaryOf>;
  /** Null until a game has been finished. */
  verdict: Verdict | null;
  /** What is being tested, a phrase each. */
  edits: string[];
  /** What to do about edits that no game tried. */
  untriedHint: string;
  children?: ReactNode;
}

export function VerdictCard(props: VerdictCardProps): ReactNode {
  const { run, verdict, edits, untriedHint, children } = props;
  const { summary, running, failure } = run;
  const { untried = [], changes = [] } = summary.comparison ?? {};
  const clear = clearChanges(changes);
  const headline = summary.headline?.figure ?? clear[0]?.figure;
  const moved = clear
    .filter(({ figure }) => figure !== headline)
    .slice(0, 3)
    .map((change): [string, string] => [change.title, `${sideText(change, 'before')} → ${sideText(change, 'after')}`]);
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
        {verdict && !summary.headline && aimingOf(run.batch).headline !== undefined && (
          <p className="muted">These games do not measure the figure that is pinned as the headline.</p>
        )}
        {untried.length > 0 && (
          <p className="bad">{`Not in these games: ${firstFew(untried, MOST_EDITS).join('; ')}. ${untriedHint}`}</p>
        )}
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
