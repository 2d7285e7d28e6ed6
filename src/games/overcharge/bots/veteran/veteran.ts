import type { Dice } from '../../../../engine/core/dice';
import type { Command } from '../../../../engine/overcharge/model/commands';
import type { Decision } from '../../../../engine/overcharge/model/decisions';
import type { Scene } from '../../../../engine/overcharge/scene';
import { randomAnswer } from '../random';
import { suggestDeployment, suggestRepair } from '../suggest';

export function veteranAnswer(scene: Scene, decision: Decision, dice: Dice): Command {
  if (decision.kind === 'deploy') return suggestDeployment(scene, decision, dice);
  return decision.kind === 'repairs' ? suggestRepair(scene) : randomAnswer(scene, decision, dice);
}
