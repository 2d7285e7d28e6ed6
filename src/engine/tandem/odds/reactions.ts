import { totalChances } from '../../core/chances';
import { diceSum } from '../../core/dice';
import type { BlowReaction } from '../attack/blows';
import type { Blow } from '../model/terms';
import type { Unit } from '../model/unit';
import { type DamageOdds, damageToKill, summarise } from './odds';

/** T24, T29. What a blow would do to its mech after a Reaction, or with none. */
export function blowOdds({ amount }: Blow, unit: Unit, module?: BlowReaction['module']): DamageOdds {
  const damage = new Array<number>(amount + 1).fill(0);
  if (module?.effect === 'shield') {
    totalChances(diceSum(module.dice)).forEach((chance, stopped) => {
      const left = Math.max(0, amount - stopped);
      damage[left] = (damage[left] ?? 0) + chance;
    });
  } else damage[module ? 0 : amount] = 1;
  return summarise(damage, damageToKill(unit));
}
