import { seededDice } from '../../../engine/core/dice';
import { GM, SQUAD, type State } from '../../../engine/overcharge/model/state';
import { overchargeRules } from '../../../engine/overcharge/rules';
import { playOn, type Scene } from '../../../engine/overcharge/scene';
import { type Finish, playOut } from '../../../sim/playOut';
import { contestOf } from './contest';

/** Has `veteran` play both sides on with fresh dice, to the end of the match or of the sortie's battle in progress. */
export function playFromHere(scene: Scene, seed: string): Finish {
  const play = playOn(scene, seededDice(seed));
  const isOver = ({ battleResults }: State): boolean => battleResults.length > scene.state.battleResults.length;
  try {
    playOut(overchargeRules, play, { ...contestOf('veteran', 'veteran'), isOver }, seed);
  } catch {
    return 'failed';
  }
  if (isOver(play.state)) return play.state.battleResults.at(-1)?.won ? SQUAD : GM;
  return play.state.result?.winner ?? 'draw';
}
