import type { Bot } from '../bots/names';
import { seededDice } from '../../../engine/core/dice';
import { playOn, type Scene } from '../../../engine/ironsprue/scene';
import { run } from '../../../engine/ironsprue/perform';
import { playOut } from '../../../sim/playOut';
import { ironsprueRules } from '../../../engine/ironsprue/rules';
import { contestOf } from './contest';

/** How games played on from one position ended. `wins` is by side. `wilson` turns a count into an interval. */
export interface Chances {
  wins: [number, number];
  draws: number;
  failed: number;
}

/**
 * Has a bot play both sides of the game in progress to its end, `games` times with fresh dice. Calls with different
 * seeds may be added up. The scene must stand between two commands, and is left as it is. Picks that are still secret
 * are made afresh, and a finished match gives its last game's result.
 */
export function winChance(scene: Scene, games: number, seed: string, bot: Bot = { name: 'veteran' }): Chances {
  const chances: Chances = { wins: [0, 0], draws: 0, failed: 0 };
  for (let game = 1; game <= games; game++) {
    const play = playOn(scene, seededDice(`${seed}/${game}`));
    const { state } = play;
    if (state.phase === 'picks') state.picks = [null, null];
    try {
      run(play);
      const contest = contestOf(scene.pack, { bot }, { bot }, scene.state.results.length);
      playOut(ironsprueRules, play, contest, `${seed}/${game}`);
      const winner = state.results.at(-1)?.winner ?? null;
      if (winner === null) chances.draws++;
      else chances.wins[winner]++;
    } catch {
      chances.failed++;
    }
  }
  return chances;
}
