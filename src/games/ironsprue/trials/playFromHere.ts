import type { Bot } from '../bots/names';
import { seededDice } from '../../../engine/core/dice';
import { playOn, type Scene } from '../../../engine/ironsprue/scene';
import { run } from '../../../engine/ironsprue/perform';
import { type Finish, playOut } from '../../../sim/playOut';
import { ironsprueRules } from '../../../engine/ironsprue/rules';
import { contestOf } from './contest';

/**
 * Has a bot play both sides of the game in progress to its end, with fresh dice, and gives the winner. The scene must
 * stand between two commands, and is left as it is. Picks that are still secret are made afresh, and a finished match
 * gives its last game's result.
 */
export function playFromHere(scene: Scene, seed: string, bot: Bot = { name: 'veteran' }): Finish {
  const play = playOn(scene, seededDice(seed));
  const { state } = play;
  if (state.phase === 'picks') state.picks = [null, null];
  try {
    run(play);
    playOut(ironsprueRules, play, contestOf(scene.pack, { bot }, { bot }, scene.state.results.length), seed);
    return state.results.at(-1)?.winner ?? 'draw';
  } catch {
    return 'failed';
  }
}
