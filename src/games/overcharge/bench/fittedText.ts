import type { WeaponProfile } from '../../../engine/overcharge/squad/profile';
import { signed } from '../../../saves/words';
import { weaponText } from '../words/items';

/** A weapon's line, with the Range and the damage that it has on this build. */
export function fittedText({ weapon, range, strike }: WeaponProfile): string {
  const { count, sides, bonus } = strike.dice;
  const dice = count === 0 ? String(bonus) : `${count}d${sides}${bonus === 0 ? '' : signed(bonus)}`;
  return weaponText({ ...weapon, range, damage: dice });
}
