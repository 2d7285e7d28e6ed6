import { seededDice } from '../../../engine/core/dice';
import { GM, PLAYERS, type State } from '../../../engine/tandem/model/state';
import { tandemRules } from '../../../engine/tandem/rules';
import { playOn, type Scene } from '../../../engine/tandem/scene';
import { type Finish, playOut } from '../../../sim/playOut';
import { contestOf } from './contest';

/**
 * Has `veteran` play both sides on with fresh dice, and gives the winner: of the whole match, or in a career of the
 * mission in progress. The scene must stand between two commands, and is left as it is.
 */
export function playFromHere(scene: Scene, seed: string): Finish {
  const play = playOn(scene, seededDice(seed));
  const { mode, missionResults } = scene.state;
  const isOver = (state: State): boolean => state.missionResults.length > missionResults.length;
  try {
    playOut(tandemRules, play, { ...contestOf(scene.pack, 'veteran', 'veteran'), isOver }, seed);
    if (mode === 'career' && isOver(play.state)) return play.state.missionResults.at(-1) ? PLAYERS : GM;
    return play.state.result?.winner ?? 'draw';
  } catch {
    return 'failed';
  }
}
