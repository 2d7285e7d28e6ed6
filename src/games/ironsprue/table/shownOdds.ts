import { type AttackOdds, meanDamage } from '../../../engine/ironsprue/odds/figures';
import type { Scene } from '../../../engine/ironsprue/scene';
import type { RangedAttack } from '../../../engine/ironsprue/shot/plan';
import type { ShownOdds } from '../../../engine/ironsprue/odds/shown';

export interface Forecast {
  scene: Scene;
  attack: RangedAttack;
}

/** The odds last put on the screen for each attack. */
export const oddsOnScreen = new WeakMap<RangedAttack, AttackOdds>();

export const asShown = ({ mechs, margin }: AttackOdds): ShownOdds =>
  mechs.map(({ mech, damage, breaks }) => ({
    mech,
    meanDamage: meanDamage(damage),
    kill: breaks.core,
    exact: margin === null,
  }));

/** What the screen has shown for an attack, to keep beside its command. */
export function oddsShownFor(attack: RangedAttack): ShownOdds | undefined {
  const odds = oddsOnScreen.get(attack);
  return odds && asShown(odds);
}
