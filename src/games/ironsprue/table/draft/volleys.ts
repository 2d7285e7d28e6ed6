import { roughDamage } from '../../bots/estimate';
import { nearestEnemies } from '../../../../engine/ironsprue/flow/options';
import { reactorCap } from '../../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { VolleyOrder } from '../../../../engine/ironsprue/model/terms';
import type { Mount } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { attackHeat, planAttack } from '../../../../engine/ironsprue/shot/plan';
import { volleyOrders, volleyRefusal } from '../../../../engine/ironsprue/shot/targeting';
import type { VolleyChoice } from '../planning';

/** Legal before illegal, Standard rounds before any other, no Stress before Stress, and then the most damage. */
function merit(scene: Scene, mech: Mech, order: VolleyOrder): number {
  const refusal = volleyRefusal(scene, mech, order);
  if (refusal) return { noSight: -1, outOfRange: -2 }[refusal.code] ?? -3;
  const attack = planAttack(scene, mech, 'fire', [order]);
  const cool = mech.heat + attackHeat(attack) <= reactorCap(mech);
  const damage = attack.volleys.reduce((total, volley) => total + roughDamage(volley, scene.pack.numbers.shot), 0);
  return (order.ammo === 'standard' ? 2000 : 0) + (cool ? 1000 : 0) + damage;
}

/** The best of these orders, the first among equals. */
export function bestOrder<T extends VolleyOrder>(scene: Scene, mech: Mech, orders: readonly T[]): T | undefined {
  return orders.map((order) => ({ order, merit: merit(scene, mech, order) })).sort((a, b) => b.merit - a.merit)[0]
    ?.order;
}

/** Fills in what the player has left open. `taken` is the other weapon of a Barrage. */
export function completeOrder(scene: Scene, mech: Mech, choice: VolleyChoice, taken?: Mount): VolleyOrder | undefined {
  const targets = choice.target === undefined ? nearestEnemies(scene, mech).map(({ id }) => id) : [choice.target];
  const orders = targets
    .flatMap((target) => volleyOrders(mech, target))
    .filter(
      ({ weapon, ammo }) => weapon !== taken && weapon === (choice.weapon ?? weapon) && ammo === (choice.ammo ?? ammo),
    );
  return bestOrder(scene, mech, orders);
}
