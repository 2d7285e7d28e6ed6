import { present } from '../../../engine/core/inconsistency';
import { anyOf, type Dice } from '../../../engine/core/dice';
import type { Answer } from '../../../engine/ironsprue/flow/commands';
import {
  activationCommands,
  activationOptions,
  moveBy,
  openWays,
  optionsFor,
} from '../../../engine/ironsprue/flow/options';
import type { Decision } from '../../../engine/ironsprue/model/decisions';
import type { Scene } from '../../../engine/ironsprue/scene';

/** Draws types of command until one is open, so that only that one's options are listed. Ending always is. */
function anyInActivation(scene: Scene, dice: Dice): Answer {
  const types = activationCommands(scene);
  for (;;) {
    const [type] = types.splice(dice.roll(types.length, 'choice') - 1, 1);
    // A route is spelled out only for the way that is drawn.
    const ways = type === 'move' ? openWays(scene) : null;
    if (ways?.length) return moveBy(anyOf(ways, dice));
    const options = ways ? [] : activationOptions(scene, present(type, 'command'));
    if (options.length > 0) return anyOf(options, dice);
  }
}

/** Any legal answer. It picks the kind of command first, or moves would swamp all else. `dice` are the bot's own. */
export function randomAnswer(scene: Scene, decision: Decision, dice: Dice): Answer {
  if (decision.kind === 'activation') return anyInActivation(scene, dice);
  const options = optionsFor(scene, decision);
  if (decision.kind === 'placement') return anyOf(options, dice);
  const type = anyOf([...new Set(options.map((option) => option.type))], dice);
  return anyOf(
    options.filter((option) => option.type === type),
    dice,
  );
}
