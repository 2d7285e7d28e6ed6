import { actionsFor, canAct, offersOf } from '../actions/actions';
import type { Command } from '../model/commands';
import type { Decision } from '../model/decisions';
import type { Scene } from '../scene';
import { repairOptions } from '../squad/repairs';
import { armsFor } from './answers';
import { deploymentHexes, deployOptions } from './deployment';

const PASS: Command = { type: 'pass' };
const END_TURN: Command = { type: 'endTurn' };

/** Legal answers. Where there are too many to list, such as deployments, flights and areas, they are a sample. */
export function optionsFor(scene: Scene, decision: Decision): Command[] {
  switch (decision.kind) {
    case 'turn':
      return [...offersOf(scene).flatMap((offer) => actionsFor(scene, offer)), END_TURN];
    case 'pick':
      return decision.units.map((unit) => ({ type: 'pick', unit }));
    case 'reaction':
      return [
        ...armsFor(scene, decision).flatMap(({ weapon: { id, melee, knockback } }) =>
          (melee && knockback ? [true, false] : [true]).map((knocks): Command => ({
            type: 'react',
            weapon: id,
            knockback: knocks,
          })),
        ),
        PASS,
      ];
    case 'end':
      return [
        { type: 'chooseEnd', end: 0 },
        { type: 'chooseEnd', end: 1 },
      ];
    case 'deploy':
      return deployOptions(scene, decision);
    case 'repairs':
      return [...repairOptions(scene), PASS];
  }
}

/** The answer to a decision that is no choice, which the rules give themselves. */
export function soleAnswer(scene: Scene, decision: Decision): Command | null {
  if (decision.kind === 'turn') return canAct(scene) ? null : END_TURN;
  if (decision.kind === 'reaction') return null;
  if (decision.kind === 'deploy' && deploymentHexes(scene, decision, []).length > 1) return null;
  const [only, other] = optionsFor(scene, decision);
  return other ? null : (only ?? null);
}
