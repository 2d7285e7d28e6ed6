import { type Refusal, refuse } from '../../core/refusal';
import { distance, type Square } from '../../core/square';
import { groundIn, hasSight } from '../board/ground';
import { unitOf } from '../model/state';
import type { Target } from '../model/terms';
import { isStanding, type Unit } from '../model/unit';
import type { Weapon } from '../pack/catalogue';
import type { Pack } from '../pack/pack';
import type { Scene } from '../scene';
import { type Arm, seesThroughSmoke } from '../unit/systems';

/** As much of an arm as decides what it can reach. A Shove or a Grapple reaches as a melee weapon of Range 1 does. */
export interface Reach extends Pick<Arm, 'from'> {
  weapon: Pick<Weapon, 'melee' | 'range'>;
}

/** T13. */
export const longestReach = (pack: Pack, { melee, range }: Reach['weapon']): number =>
  melee ? range : range * pack.numbers.attack.longestRange;

export const squareOf = ({ state }: Scene, target: Target): Square =>
  target.kind === 'turret' ? target.square : unitOf(state, target.unit).square;

const OUT_OF_REACH = refuse('outOfRange', 'T13', 'That is too far away for this attack.');
const NO_SIGHT = refuse('noSight', 'T13', 'A wall or smoke blocks the line of sight.');
const HIDDEN = refuse('hidden', 'T22', 'It is hidden, so only an adjacent enemy or an area can attack it.');
const TARGET_IN_AIR = refuse('airborne', 'T29', 'It is in the air, where melee cannot reach it.');
const IN_AIR = refuse('inTheAir', 'T29', 'The mech is in the air, so melee must wait until it lands.');

/** T13. Why an attack cannot reach a square, whatever is on it. */
export function reachRefusal(scene: Scene, attacker: Unit, { weapon, from }: Reach, at: Square): Refusal | null {
  if (weapon.melee && attacker.jumping !== null) return IN_AIR;
  if (distance(from, at) > longestReach(scene.pack, weapon)) return OUT_OF_REACH;
  return hasSight(scene, from, at, seesThroughSmoke(scene, attacker)) ? null : NO_SIGHT;
}

/** Why an enemy mech could not be attacked if it were on a square. */
export function mechRefusal(scene: Scene, attacker: Unit, reach: Reach, mech: Unit, at: Square): Refusal | null {
  if (reach.weapon.melee && mech.jumping !== null) return TARGET_IN_AIR;
  return reachRefusal(scene, attacker, reach, at) ?? (mech.hidden && distance(attacker.square, at) > 1 ? HIDDEN : null);
}

export function targetRefusal(scene: Scene, attacker: Unit, reach: Reach, target: Target): Refusal | null {
  if (target.kind === 'turret') {
    const exists = groundIn(scene).turrets.some(({ square }) => square === target.square);
    if (!exists || target.square === reach.from)
      return refuse('noTarget', 'T20', 'There is no turret to attack there.');
    return reachRefusal(scene, attacker, reach, target.square);
  }
  const unit = scene.state.units[target.unit];
  if (!unit || !isStanding(unit)) return refuse('noTarget', 'T13', 'There is no such mech on the board.');
  if (unit.side === attacker.side) return refuse('friend', 'T13', 'That is on your own side.');
  if (target.kind === 'mech') return mechRefusal(scene, attacker, reach, unit, unit.square);
  if (unit.drone === null) return refuse('noTarget', 'T20', 'That mech has no Repair Drone.');
  return reach.weapon.melee && unit.jumping !== null
    ? TARGET_IN_AIR
    : reachRefusal(scene, attacker, reach, unit.square);
}

export const enemiesOf = ({ state }: Scene, { side }: Unit): Unit[] =>
  state.units.filter((unit) => unit.side !== side && isStanding(unit));

/** All that a unit might attack, in reach or not: enemy mechs first, then their drones, then every turret. */
export function targetsFor(scene: Scene, attacker: Unit): Target[] {
  const enemies = enemiesOf(scene, attacker);
  return [
    ...enemies.map(({ id }): Target => ({ kind: 'mech', unit: id })),
    ...enemies.filter(({ drone }) => drone !== null).map(({ id }): Target => ({ kind: 'drone', unit: id })),
    ...groundIn(scene).turrets.map(({ square }): Target => ({ kind: 'turret', square })),
  ];
}
