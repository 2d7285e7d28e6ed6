import { rangeOf } from '../../../../engine/overcharge/attack/targeting';
import type { Scene } from '../../../../engine/overcharge/scene';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import type { Choice } from '../planning';
import { weaponOf } from './aiming';

/** The most hexes away that the active unit could strike anyone with a choice. It saves asking the rules about the rest. */
export function spanOf(scene: Scene, choice: Choice): number {
  const weapon = weaponOf(scene, choice);
  if (!weapon) return Infinity;
  const range = Math.max(...[false, true].map((thrown) => rangeOf(scene, activeUnit(scene), weapon, thrown)));
  return range + (weapon.area === 'single' ? 0 : (weapon.areaSize ?? 1));
}
