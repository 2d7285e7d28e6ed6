import type { Hex } from '../../core/hex';
import { blastOn, mechsUnder } from '../battle/bombardment';
import { hasCritical } from '../mech/stats';
import type { Mech } from '../model/state';
import { LOCATIONS } from '../pack/build';
import type { Scene } from '../scene';
import { blowChances } from './chances';
import { addDamage, type AttackOdds, blankOdds, type MechOdds } from './figures';

/** L7. The exact odds for one mech, wherever in the blast it stands. */
function blastOdds(scene: Scene, caller: Mech, target: Mech): MechOdds {
  const { durability, spec } = target;
  const [odds, blowAt] = [blankOdds(target.id), blastOn(scene, caller, target)];
  for (const named of LOCATIONS) {
    const share = spec.hitTable.filter((face) => face === named).length / spec.hitTable.length;
    const { part, armor, pen, damage } = blowAt(named);
    const lethal = durability.core + (part === 'core' ? 0 : durability[part]);
    for (const blow of blowChances(pen, armor, damage, hasCritical(target, part), scene.pack.numbers.shot)) {
      const chance = share * blow.chance;
      addDamage(odds, Math.min(blow.amount, lethal), chance);
      if (blow.amount >= lethal) odds.breaks.core += chance;
      if (blow.amount >= durability[part] && part !== 'core') odds.breaks[part] += chance;
      if (blow.critical) odds.anyCritical += chance;
    }
  }
  return odds;
}

/** L7. The exact odds for each mech under a Bombardment, friends too. */
export const bombardmentOdds = (scene: Scene, caller: Mech, hex: Hex): AttackOdds => ({
  mechs: mechsUnder(scene, hex).map((target) => blastOdds(scene, caller, target)),
  margin: null,
});
