import { type DiceSum, diceSum } from '../../core/dice';
import type { Weapon } from '../pack/catalogue';
import type { Numbers } from '../pack/numbers';
import { type AttackOdds, oddsOf } from './odds';

/** One attack away from any board. `modifier` is all that goes on the roll, so a bonus is negative (T2). */
export interface BareAttack {
  stat: number;
  modifier: number;
  damage: DiceSum;
  plated: boolean;
  camouflaged: boolean;
}

/** T13, T21, T22. */
export function bareOdds(
  { camouflage }: Numbers,
  { stat, modifier, damage, plated, camouflaged }: BareAttack,
): AttackOdds {
  const { count, sides, bonus } = damage;
  return oddsOf(
    {
      misfireDie: null,
      missDie: camouflaged ? camouflage.missDie : null,
      needed: stat - modifier,
      count,
      sides,
      bonuses: [{ cause: 'number', amount: bonus }],
      charge: 0,
      plated,
      lastStand: false,
    },
    null,
  );
}

/** T13. The furthest that a weapon can be used. */
export const longestShot = ({ attack }: Numbers, { melee, range }: Weapon): number =>
  melee ? range : range * attack.longestRange;

/** A weapon's odds against a mech in the open, so many squares away. Null if it cannot reach. */
export function weaponOdds(
  numbers: Numbers,
  weapon: Weapon,
  stat: number,
  squares: number,
  plated: boolean,
): AttackOdds | null {
  if (squares > longestShot(numbers, weapon)) return null;
  return bareOdds(numbers, {
    stat,
    modifier: Math.max(0, squares - weapon.range) * numbers.attack.pastRange,
    damage: diceSum(weapon.damage),
    plated: plated && weapon.effect !== 'pierce',
    camouflaged: false,
  });
}
