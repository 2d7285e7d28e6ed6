import { ALL_HEXES, distance, type Hex, OFF_BOARD } from '../../core/hex';
import { terrainAt } from '../board/map';
import type { Sight } from '../board/sight';
import { isSmart, isWhole, sensors } from '../mech/stats';
import { isAlive, mechOf } from '../model/lookup';
import { PART_NAMES } from '../model/names';
import { type Refusal, refuse } from '../../core/refusal';
import type { Mech } from '../model/state';
import type { MechId, VolleyOrder } from '../model/terms';
import { boardIn, type Scene, sightIn } from '../scene';
import { ammoFor, gunOf, gunsOf, longRange, profileOf, weaponRefusal } from './weapons';
import type { Mount } from '../pack/build';

export function enemyRefusal({ state }: Scene, mech: Mech, id: MechId, rule: string): Refusal | null {
  const target = state.mechs[id];
  if (!target) return refuse('noSuchMech', rule, 'There is no such mech in this game.');
  if (target.side === mech.side) return refuse('notAnEnemy', rule, `${target.spec.name} is not an enemy.`);
  if (target.status === 'exited') return refuse('targetGone', 'L3', `${target.spec.name} has left the battle.`);
  return isAlive(target) ? null : refuse('targetDestroyed', rule, `${target.spec.name} is already destroyed.`);
}

/** H4. */
export function sightRefusal(scene: Scene, { blockers }: Sight, target: Mech): Refusal {
  const blocker = blockers.find((hex) => hex !== OFF_BOARD);
  let what = "The board's edge";
  if (blocker !== undefined) what = terrainAt(boardIn(scene), blocker) === 'highWall' ? 'A high wall' : 'Higher ground';
  return refuse('noSight', 'H4', `${what} blocks the line of sight to ${target.spec.name}.`);
}

/** H4, L8. What a weapon sees of a hex. With Smart Ammo, all within Sensors counts as in sight. */
export function gunSight(scene: Scene, mech: Mech, mount: Mount, to: Hex): Sight {
  const sight = sightIn(scene, mech.hex, to);
  const sensed = !sight.clear && isSmart(mech, mount) && distance(mech.hex, to) <= sensors(mech);
  return sensed ? { clear: true, wall: null, blockers: [] } : sight;
}

/** F1, E6. Why a volley cannot be fired. `at` stands in for the target's hex, for a shot along its route. */
export function volleyRefusal(scene: Scene, mech: Mech, order: VolleyOrder, at?: Hex): Refusal | null {
  const unfit = weaponRefusal(mech, order.weapon, order.ammo) ?? enemyRefusal(scene, mech, order.target, 'E4');
  if (unfit) return unfit;
  const target = mechOf(scene.state, order.target);
  const gun = gunOf(mech, order.weapon);
  const away = distance(mech.hex, at ?? target.hex);
  const reach = longRange(profileOf(gun, order.ammo), scene.pack.numbers.shot);
  if (away > reach) {
    return refuse(
      'outOfRange',
      'F1',
      `The enemy ${target.spec.name} is ${away} hexes away, beyond the ${gun.item.name}'s reach of ${reach}.`,
    );
  }
  const sight = gunSight(scene, mech, order.weapon, at ?? target.hex);
  if (!sight.clear && !(gun.item.tags.includes('indirect') && target.locked)) return sightRefusal(scene, sight, target);
  if (order.part && !isWhole(target, order.part)) {
    return refuse('partGone', 'E6', `${target.spec.name} has already lost its ${PART_NAMES[order.part]}.`);
  }
  if (order.part === 'legs' && sight.wall !== null && !isSmart(mech, order.weapon)) {
    return refuse('legsHidden', 'E6', `A low wall hides ${target.spec.name}'s Legs.`);
  }
  return null;
}

/** Every weapon and ammunition that could be declared at a target, legal or not. */
export function volleyOrders(mech: Mech, target: MechId, reaction = false): VolleyOrder[] {
  const orders: VolleyOrder[] = [];
  for (const gun of gunsOf(mech)) {
    for (const ammo of ammoFor(gun, reaction)) orders.push({ weapon: gun.mount, ammo, target });
  }
  return orders;
}

/** Whether any weapon bears on the target as both stand, actions aside. */
export function canShoot(scene: Scene, mech: Mech, target: Mech): boolean {
  return volleyOrders(mech, target.id).some((order) => !volleyRefusal(scene, mech, order));
}

/** H4. Every hex where a mech could be seen from this one. */
export function fieldOfView(scene: Scene, from: Hex): Hex[] {
  const board = boardIn(scene);
  return ALL_HEXES.filter((hex) => terrainAt(board, hex) !== 'highWall' && sightIn(scene, from, hex).clear);
}
