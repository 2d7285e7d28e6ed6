import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import type { Side } from '../../engine/core/sides';
import { rateGame } from '../../store/debriefPlace';
import { useMatchStore, usePlayback, useSeats } from '../../store/match/hooks';
import { openReplay } from '../../store/matchScreens';
import { exportGame } from '../../store/resumeGame';
import { addressOf, goTo } from '../../store/screen';
import { rematch } from '../../store/startMatch';
import { Button, ButtonLink } from '../kit/Button';
import styles from './outcome.module.css';
import { ResultCard } from './ResultCard';

/** One game of a match. It is `played`, or else still to come. */
interface GameLine {
  title: string;
  outcome: ReactNode;
  played?: string;
}

export function GameLines({ games, className }: { games: GameLine[]; className?: string }): ReactNode {
  return (
    <ol className={clsx(styles.scoreboard, 'plain-list', className)} aria-label="Match scoreboard">
      {games.map(({ title, outcome, played }) => (
        <li key={title} className={played ? undefined : 'muted'}>
          <small>{title}</small>
          <b>{outcome}</b>
          {played && <small>{played}</small>}
        </li>
      ))}
    </ol>
  );
}

/** For each side, a drawing of each of its mechs over a line about its score. */
export function Survivors({ sides }: { sides: { figures: ReactNode; text: string }[] }): ReactNode {
  return (
    <div className={styles.survivors}>
      {sides.map(({ figures, text }, side) => (
        <div key={side}>
          <div className="row">{figures}</div>
          <small className="muted">{text}</small>
        </div>
      ))}
    </div>
  );
}

const takeFocus = (heading: HTMLElement | null): void => heading?.focus({ preventScroll: true });

export interface Verdict {
  winner: Side | null;
  headline: string;
  reason: string | undefined;
}

interface OutcomeProps extends Verdict {
  /** The match has a game to look back at, and the one that has just ended is on the board. */
  fielded: boolean;
  played: boolean;
  /** What follows. Without it the match is over, and a rematch is offered. */
  next?: { label: string; run: () => void };
  /** In place of beginning again with the same first command. */
  onRematch?: () => void;
  /** Another way to play again, beside the rematch. */
  refit?: ReactNode;
  children: ReactNode;
}

/** The end of a game, and of the match if that is over too. */
export function Outcome(props: OutcomeProps): ReactNode {
  const { winner, headline, reason, fielded, played, onRematch, refit, children } = props;
  const store = useMatchStore();
  const { outer } = store;
  const next = props.next ?? (outer && { label: `Back to the ${outer.words.table}`, run: () => outer.leave() });
  const decisions = usePlayback(({ shown }) => shown.decisions);
  const [hiddenAt, hide] = useState(-1);
  const ratable = useSeats().some(({ kind }) => kind === 'person') && !store.guide;
  if (hiddenAt === decisions)
    return (
      <Button primary className={styles.toggle} onClick={() => hide(-1)}>
        Show the result
      </Button>
    );
  return (
    <ResultCard className={clsx(winner !== null && `side-${winner}`)} aria-label="Result">
      <h1 ref={takeFocus} tabIndex={-1}>
        {headline}
      </h1>
      <p className="lead">{reason}</p>
      {children}
      {fielded && (
        <div className="row">
          <Button onClick={() => openReplay(0)}>Replay</Button>
          <Button onClick={() => goTo('debrief')}>Debrief</Button>
          {played && ratable && <Button onClick={() => rateGame(store)}>Rate and send in</Button>}
        </div>
      )}
      <div className="row">
        <ButtonLink href={addressOf('home')}>Home</ButtonLink>
        {played && <Button onClick={() => hide(decisions)}>See the board</Button>}
        <Button onClick={exportGame}>Export</Button>
        {!next && refit}
        <Button primary data-testid="play-on" onClick={next?.run ?? onRematch ?? (() => rematch(store))}>
          {next?.label ?? 'Rematch'}
        </Button>
      </div>
    </ResultCard>
  );
}
