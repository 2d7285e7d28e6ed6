import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../engine/core/sides';
import type { Game } from '../../saves/game';
import { counted, percent } from '../../saves/words';
import type { Finish } from '../../sim/playOut';
import { evenShare, includes, wilson } from '../../sim/statistics';
import { PLAY_OUTS, useChances } from '../../store/lab/chances';
import { notify } from '../../store/notice';
import { Button } from '../kit/Button';
import { TeamName } from '../kit/TeamName';
import styles from './from-here.module.css';
import { Tug } from './Tug';

interface ChancesProps {
  game: Game;
  /** A worker that exposes `playOutJobs`. */
  createWorker: () => Worker;
  over: boolean;
  nameOf: (side: Side) => string;
}

/** For a replay: bots play the game out many times from the decision shown. */
export function Chances({ game, createWorker, over, nameOf }: ChancesProps): ReactNode {
  const { estimate, ask } = useChances(game, createWorker);
  if (!estimate || over) {
    return (
      <Button
        className={styles.ask}
        aria-disabled={over}
        onClick={over ? () => notify('This game is over. Go back to an earlier moment.') : ask}
      >
        Who wins from here?
      </Button>
    );
  }
  const { finishes, failure } = estimate;
  const count = (finish: Finish): number => finishes.filter((each) => each === finish).length;
  const [wins, draws, failed] = [[count(0), count(1)] as const, count('draw'), count('failed')];
  const games = wins[0] + wins[1] + draws;
  const busy = failure === null && games + failed < PLAY_OUTS;
  const interval = wilson(wins[0], games);
  const notes = [
    `${busy ? `${games} of ${PLAY_OUTS} games` : counted(games, 'game')} by Veteran bots.`,
    games > 0 && `95% interval for ${nameOf(0)}: ${percent(interval.low)} to ${percent(interval.high)}.`,
    !busy && games > 0 && includes(interval, evenShare(games - draws, games)) && 'Too close to call.',
    failed > 0 && `${failed} could not be finished.`,
    failure !== null && `The bots have stopped. ${failure}`,
  ];
  return (
    <div className={styles.chances} role="status" aria-label="Who wins from here" aria-busy={busy}>
      <p className="spread">
        {SIDES.map((side) => (
          <span key={side}>
            <TeamName side={side}>{nameOf(side)}</TeamName> {games > 0 ? percent(wins[side] / games, true) : '…'}
          </span>
        ))}
      </p>
      <Tug className={styles.tug} wins={wins} draws={draws} interval={interval} />
      <small className="muted">{notes.filter(Boolean).join(' ')}</small>
    </div>
  );
}
