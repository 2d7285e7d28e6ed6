import { anyOf, type Dice } from '../../../engine/core/dice';
import { neighbours } from '../../../engine/core/hex';
import { actionRefusal, actionsFor, offersOf } from '../../../engine/overcharge/actions/actions';
import type { Offer } from '../../../engine/overcharge/actions/types';
import { optionsFor } from '../../../engine/overcharge/flow/options';
import type { Action, Command } from '../../../engine/overcharge/model/commands';
import type { Decision } from '../../../engine/overcharge/model/decisions';
import type { Scene } from '../../../engine/overcharge/scene';
import { pluck } from '../../../sim/choose';
import { deployBy } from './suggest';

/** Half the time, an area or a flight is tried somewhere that the engine's sample leaves out. */
function varied(scene: Scene, action: Action, dice: Dice): Action {
  if (dice.roll(2, 'choice') === 1) return action;
  let other = action;
  if (action.type === 'fly') other = { ...action, altitude: dice.roll(scene.pack.numbers.flight.ceiling, 'choice') };
  else if (action.type === 'fight' && action.aim.kind === 'area')
    other = { ...action, aim: { ...action.aim, hex: anyOf(neighbours(action.aim.hex), dice) } };
  return actionRefusal(scene, other) ? action : other;
}

/** It draws what sort of thing to do first, or the many hexes would swamp all else. */
function anyInTurn(scene: Scene, dice: Dice): Command {
  const sorts: (Offer | null)[] = [...offersOf(scene), null];
  for (let offer = pluck(sorts, dice); offer; offer = pluck(sorts, dice)) {
    const actions = actionsFor(scene, offer);
    if (actions.length > 0) return varied(scene, anyOf(actions, dice), dice);
  }
  return { type: 'endTurn' };
}

/** Any legal answer. `dice` are the bot's own. */
export function randomAnswer(scene: Scene, decision: Decision, dice: Dice): Command {
  if (decision.kind === 'turn') return anyInTurn(scene, dice);
  if (decision.kind !== 'deploy') return anyOf(optionsFor(scene, decision), dice);
  return deployBy(scene, decision, (free) => anyOf(free, dice));
}
