import { optionsFor } from '../../../engine/campaign/flow/options';
import type { Command } from '../../../engine/campaign/model/commands';
import type { Decision } from '../../../engine/campaign/model/decisions';
import type { Scene } from '../../../engine/campaign/scene';
import { anyOf, type Dice } from '../../../engine/core/dice';
import { grouped } from '../../../sim/arithmetic';

/** Any legal answer. It draws the sort of command first, or the many ways to spend a level would swamp all else. */
export function randomAnswer(scene: Scene, decision: Decision, dice: Dice): Command {
  const sorts = grouped(optionsFor(scene, decision), ({ type }) => type);
  return anyOf(anyOf([...sorts.values()], dice), dice);
}
