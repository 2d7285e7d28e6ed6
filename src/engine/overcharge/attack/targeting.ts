import type { Hex } from '../../core/hex';
import { type Refusal, refuse } from '../../core/refusal';
import { hasPath, wallsInSight } from '../board/sight';
import { BASIC, NO_WALL, siteIn } from '../board/site';
import { apart, groundSpot, type Spot, spotOf, unitAt } from '../board/space';
import type { Aim } from '../model/terms';
import { isMech, isPresent, type Unit } from '../model/unit';
import type { Weapon } from '../pack/catalogue';
import type { Scene } from '../scene';
import { boostOf, sensorsOf } from '../unit/stats';

/** How an attack gets to its target: in `sight`, through one basic `wall`, or by a Smart weapon's `path`. */
export type Way = 'sight' | 'wall' | 'path';

export function rangeOf(scene: Scene, attacker: Unit, weapon: Weapon, thrown: boolean): number {
  if (thrown) return weapon.thrown ?? 0;
  return weapon.melee ? weapon.range : weapon.range + boostOf(scene, attacker, 'range');
}

const OUT_OF_RANGE = refuse('outOfRange', 'O12', 'That is out of the weapon’s Range.');
const NO_SIGHT = refuse('noSight', 'O8', 'There is no line of sight.');
const PAST_SENSORS = refuse('pastSensors', 'O8', 'It is behind a basic wall, and past the mech’s Sensors.');

/** O8, O12, O16. How an attack from one spot reaches another, or why it cannot. */
export function wayTo(
  scene: Scene,
  attacker: Unit,
  weapon: Weapon,
  thrown: boolean,
  from: Spot,
  to: Spot,
): Way | Refusal {
  const site = siteIn(scene);
  const [gap, range] = [apart(from, to), rangeOf(scene, attacker, weapon, thrown)];
  if (gap > range) return OUT_OF_RANGE;
  if (weapon.smart && hasPath(site, from.hexes, to.hexes, range)) return 'path';
  const walls = wallsInSight(site, from, to);
  if (walls === NO_WALL) return 'sight';
  if (walls > BASIC || weapon.melee || !isMech(attacker)) return NO_SIGHT;
  return gap <= sensorsOf(scene, attacker) ? 'wall' : PAST_SENSORS;
}

/** O13. An area starts on the ground, or at the height of a flier over its first hex. */
export function startOf(scene: Scene, hex: Hex): Spot {
  const over = unitAt(scene.state, hex);
  return over?.altitude ? { hexes: [hex], height: spotOf(scene, over).height } : groundSpot(scene, hex);
}

/** The spot that an attack is aimed at, or why it cannot be aimed so. */
export function aimedSpot(scene: Scene, attacker: Unit, weapon: Weapon, aim: Aim): Spot | Refusal {
  if ((aim.kind === 'unit') !== (weapon.area === 'single'))
    return refuse(
      'wrongAim',
      'O13',
      weapon.area === 'single' ? 'That weapon takes one target.' : 'That weapon is aimed at a hex.',
    );
  if (aim.kind === 'area')
    return siteIn(scene).walls[aim.hex] === NO_WALL
      ? startOf(scene, aim.hex)
      : refuse('inWall', 'O13', 'An area must start on the map, and not in a wall.');
  const target = scene.state.units[aim.unit];
  if (!target || !isPresent(target)) return refuse('noTarget', 'O12', 'There is no such target on the board.');
  if (target.side === attacker.side) return refuse('friend', 'O12', 'That is on your own side.');
  if (isMech(target) && !isMech(attacker)) return refuse('pilotWeapon', 'O2', 'Pilot weapons do not damage mechs.');
  return spotOf(scene, target);
}

export const isRefusal = (value: Spot | Way | Refusal): value is Refusal =>
  typeof value === 'object' && 'code' in value;

/** Why a weapon that is ready cannot be aimed so. */
export function aimRefusal(scene: Scene, attacker: Unit, weapon: Weapon, aim: Aim, thrown: boolean): Refusal | null {
  if (thrown && !weapon.thrown) return refuse('notThrown', 'O16', 'That weapon cannot be thrown.');
  const spot = aimedSpot(scene, attacker, weapon, aim);
  const way = isRefusal(spot) ? spot : wayTo(scene, attacker, weapon, thrown, spotOf(scene, attacker), spot);
  return isRefusal(way) ? way : null;
}
