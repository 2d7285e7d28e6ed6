import { diceSum } from '../../../../engine/core/dice';
import { present } from '../../../../engine/core/inconsistency';
import { sum } from '../../../../engine/core/sum';
import type { BlowReaction } from '../../../../engine/tandem/attack/blows';
import { blowReactions } from '../../../../engine/tandem/flow/answers';
import type { Command } from '../../../../engine/tandem/model/commands';
import { battleOf } from '../../../../engine/tandem/model/state';
import type { UnitId } from '../../../../engine/tandem/model/terms';
import { nextWatch } from '../../../../engine/tandem/movement/watch';
import { rollChances } from '../../../../engine/tandem/odds/odds';
import { bestOf } from '../../../../sim/choose';
import { attackWorth } from './attacks';
import { type Fighter, harm, heatCost, type Outlook } from './outlook';

const PASS: Command = { type: 'pass' };

/** T15. The shot is taken unless it would do more harm than good. */
export function watchAnswer(outlook: Outlook, me: Fighter, mover: UnitId): Command {
  const { unit, seat, arm } = present(nextWatch(outlook.scene), 'Overwatch');
  const worth = attackWorth({ outlook, me, unit, seat, charge: 0 }, arm, { kind: 'mech', unit: mover });
  return worth > heatCost(outlook, me, arm.weapon.heat) ? { type: 'takeOverwatchShot' } : PASS;
}

/** T24, T29. Whatever saves more than its Heat. */
export function blowAnswer(outlook: Outlook, me: Fighter): Command {
  const { amount } = present(battleOf(outlook.scene.state).blows[0], 'blow');
  const harmAfter = ({ module }: BlowReaction): number => {
    if (module.effect === 'emergencyRepair') return 0;
    const { count, sides, bonus } = diceSum(module.dice);
    return sum(
      rollChances(count, sides, bonus, false).map((chance, less) => chance * harm(me, Math.max(0, amount - less))),
    );
  };
  const gain = (reaction: BlowReaction): number =>
    harmAfter(reaction) - harm(me, amount) - heatCost(outlook, me, reaction.heat);
  const best = bestOf(blowReactions(outlook.scene), gain);
  return best && gain(best) > 0 ? { type: 'react', module: best.module.id } : PASS;
}
