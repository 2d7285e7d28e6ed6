import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import { useMatch } from '../../store/match/hooks';
import { TeamName } from '../kit/TeamName';
import styles from './standing.module.css';

/** The round, over a line about the game. On a phone that line loses its `aside`. */
export function Round({ round, aside, children }: { round: string; aside: string; children: ReactNode }): ReactNode {
  const isBranch = useMatch(({ match }) => match.save.parent !== null);
  return (
    <p className={styles.round} data-testid="round">
      <b>
        {round}
        {isBranch && (
          <mark className={styles.branch} data-testid="branch-tag" title="Played on from another game, with fresh dice">
            Branch
          </mark>
        )}
      </b>
      <small className="clip">
        <span>{aside}</span>
        {children}
      </small>
    </p>
  );
}

export function Score({ names, score }: { names: readonly string[]; score: readonly number[] }): ReactNode {
  const team = (side: Side): ReactNode => (
    <TeamName side={side} className={styles.team}>
      {names[side]}
    </TeamName>
  );
  return (
    <h2 className={clsx(styles.score, 'row')}>
      <span className="unseen-words">Score: </span>
      {team(0)}
      <span className={styles.points}>
        <span className="side-0">{score[0]}</span> : <span className="side-1">{score[1]}</span>
      </span>
      {team(1)}
    </h2>
  );
}
