import type { Dice } from '../engine/dice';
import type { Answer } from '../engine/flow/commands';
import { optionsFor } from '../engine/flow/options';
import type { Decision } from '../engine/model/decisions';
import { present } from '../engine/model/lookup';
import type { Scene } from '../engine/scene';

export const anyOf = <T>(options: readonly T[], dice: Dice): T =>
  present(options[dice.roll(options.length, 'choice') - 1], 'option');

/** Any legal answer. It picks the kind of command first, or moves would swamp all else. `dice` are the bot's own. */
export function randomAnswer(scene: Scene, decision: Decision, dice: Dice): Answer {
  const options = optionsFor(scene, decision);
  const type = anyOf([...new Set(options.map((option) => option.type))], dice);
  return anyOf(
    options.filter((option) => option.type === type),
    dice,
  );
}
