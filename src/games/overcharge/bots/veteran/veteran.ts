import { anyOf, type Dice } from '../../../../engine/core/dice';
import { optionsFor } from '../../../../engine/overcharge/flow/options';
import type { Command } from '../../../../engine/overcharge/model/commands';
import type { Decision } from '../../../../engine/overcharge/model/decisions';
import type { Scene } from '../../../../engine/overcharge/scene';
import { suggestDeployment, suggestRepair } from '../suggest';
import { pickAnswer, reactionAnswer } from './choices';
import { turnAnswer } from './turn';

/** It names no item, and goes by the numbers and effects in the pack. `dice` vary its end and its deployment. */
export function veteranAnswer(scene: Scene, decision: Decision, dice: Dice): Command {
  switch (decision.kind) {
    case 'turn':
      return turnAnswer(scene);
    case 'pick':
      return pickAnswer(scene, decision);
    case 'reaction':
      return reactionAnswer(scene, decision);
    case 'deploy':
      return suggestDeployment(scene, decision, dice);
    case 'repairs':
      return suggestRepair(scene);
    case 'end':
      return anyOf(optionsFor(scene, decision), dice);
  }
}
