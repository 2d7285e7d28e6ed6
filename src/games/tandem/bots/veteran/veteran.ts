import type { Dice } from '../../../../engine/core/dice';
import { present } from '../../../../engine/core/inconsistency';
import { repairable } from '../../../../engine/tandem/crew/repairs';
import type { Command } from '../../../../engine/tandem/model/commands';
import type { Decision, DecisionOf } from '../../../../engine/tandem/model/decisions';
import { unitOf } from '../../../../engine/tandem/model/state';
import { heatLeft, metalLeft, type Unit } from '../../../../engine/tandem/model/unit';
import type { Scene } from '../../../../engine/tandem/scene';
import { turnIn } from '../../../../engine/tandem/turn/current';
import { suggestedMuster, suggestedOrders, suggestedRefit } from '../crews';
import { declaration } from './declare';
import { suggestedDeployment } from './deploy';
import { operatorStep, spareIdea } from './operator';
import { outlookOf } from './outlook';
import { pilotStep } from './pilot';
import { blowAnswer, watchAnswer } from './reactions';

function unitAnswer(scene: Scene, decision: DecisionOf<'turn' | 'overwatch' | 'blow'>): Command {
  const outlook = outlookOf(scene, decision.side);
  const me = outlook.friends.find(({ unit }) => unit.id === decision.unit);
  if (decision.kind === 'blow') return blowAnswer(outlook, present(me, 'mech'));
  if (decision.kind === 'overwatch') return watchAnswer(outlook, present(me, 'mech'), decision.mover);
  if (!me) return spareIdea(outlook, unitOf(scene.state, decision.unit))?.action ?? { type: 'endTurn' };
  return decision.seat === 'pilot' ? pilotStep(outlook, me) : operatorStep(outlook, me, turnIn(scene).declared);
}

/** T26. Metal, unless the mech is all but out of Heat and has Metal to spare. */
const needsHeat = (unit: Unit): boolean =>
  unit.damage === 0 || (unit.heatSpent > 0 && heatLeft(unit) <= 1 && metalLeft(unit) > unit.spec.metal / 2);

/** A sensible answer, from the scene as its side may see it. It uses `dice` only for crews and loadouts. */
export function veteranAnswer(scene: Scene, decision: Decision, dice: Dice): Command {
  switch (decision.kind) {
    case 'muster':
      return suggestedMuster(scene, dice);
    case 'loadout':
      return suggestedOrders(scene, decision.side, dice);
    case 'refit':
      return suggestedRefit(scene, dice);
    case 'deploy':
      return suggestedDeployment(scene, decision);
    case 'declare':
      return declaration(outlookOf(scene, decision.side));
    case 'repairs': {
      const [unit] = repairable(scene.state);
      return unit ? { type: 'quickRepairs', unit: unit.id } : { type: 'pass' };
    }
    case 'repairChoice':
      return { type: 'chooseRepair', restore: needsHeat(unitOf(scene.state, decision.unit)) ? 'heat' : 'metal' };
    default:
      return unitAnswer(scene, decision);
  }
}
