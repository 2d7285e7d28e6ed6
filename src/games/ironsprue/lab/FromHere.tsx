import type { ReactNode } from 'react';
import type { State } from '../../../engine/ironsprue/model/state';
import { SIDES } from '../../../engine/core/sides';
import { sideName } from '../words/names';
import { isGameOver } from '../words/progress';
import { counted, percent } from '../../../saves/words';
import { evenShare, includes, wilson } from '../../../sim/statistics';
import type { Finish } from '../trials/playFromHere';
import { PLAY_OUTS, useChances } from './chances';
import { notify } from '../../../store/notice';
import { TeamName } from '../../../ui/kit/TeamName';
import { Tug } from '../../../ui/lab/Tug';
import { Button } from '../../../ui/kit/Button';
import styles from './from-here.module.css';

/** For a replay: bots play the game out many times from the decision shown. */
export function FromHere({ state }: { state: State }): ReactNode {
  const { estimate, ask } = useChances();
  const over = isGameOver(state);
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
    games > 0 && `95% interval for ${sideName(state, 0)}: ${percent(interval.low)} to ${percent(interval.high)}.`,
    !busy && games > 0 && includes(interval, evenShare(games - draws, games)) && 'Too close to call.',
    failed > 0 && `${failed} could not be finished.`,
    failure !== null && `The bots have stopped. ${failure}`,
  ];
  return (
    <div className={styles.chances} role="status" aria-label="Who wins from here" aria-busy={busy}>
      <p className="spread">
        {SIDES.map((side) => (
          <span key={side}>
            <TeamName side={side}>{sideName(state, side)}</TeamName>{' '}
            {games > 0 ? percent(wins[side] / games, true) : '…'}
          </span>
        ))}
      </p>
      <Tug className={styles.tug} wins={wins} draws={draws} interval={interval} />
      <small className="muted">{notes.filter(Boolean).join(' ')}</small>
    </div>
  );
}
