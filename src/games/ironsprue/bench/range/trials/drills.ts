import { present } from '../../../../../engine/core/inconsistency';
import type { Refusal } from '../../../../../engine/core/refusal';
import { ordersOf, type ShootCommand } from '../../../../../engine/ironsprue/flow/actions';
import { actionOptions, actionRefusal } from '../../../../../engine/ironsprue/flow/options';
import type { CommandOf } from '../../../../../engine/ironsprue/model/commands';
import { mechOf } from '../../../../../engine/ironsprue/model/lookup';
import type { Location } from '../../../../../engine/ironsprue/pack/build';
import { refusalOf } from '../../../../../engine/ironsprue/perform';
import type { Scene } from '../../../../../engine/ironsprue/scene';
import { attackHeat, planAttack, type RangedAttack } from '../../../../../engine/ironsprue/shot/plan';
import { volleyOrders } from '../../../../../engine/ironsprue/shot/targeting';
import { SHOOTER, TARGET, type Trial } from './lane';

/** One way to attack. A Charge's route is left open, since it depends on the distance. */
export type Drill = ShootCommand | { type: 'melee' | 'charge' };

export const RANGE_ACTIONS = ['fire', 'aimedShot', 'barrage', 'melee'] as const;
export type RangeAction = (typeof RANGE_ACTIONS)[number];

export const isRanged = (drill: Drill): drill is ShootCommand => drill.type !== 'melee' && drill.type !== 'charge';

/** Every weapon and ammunition of the shooter, or every pair of them, whether or not it can be fired from here. */
export function drillsOf({ state }: Scene, action: RangeAction, part: Location): Drill[] {
  const orders = volleyOrders(mechOf(state, SHOOTER), TARGET);
  switch (action) {
    case 'fire':
      return orders.map((order) => ({ type: 'fire', ...order }));
    case 'aimedShot':
      return orders.map((order) => ({ type: 'aimedShot', ...order, part }));
    case 'barrage':
      return orders.flatMap((first, place) =>
        orders
          .slice(place)
          .filter(({ weapon }) => weapon !== first.weapon)
          .map((second): Drill => ({ type: 'barrage', volleys: [first, second] })),
      );
    case 'melee':
      return [{ type: 'melee' }, { type: 'charge' }];
  }
}

/** Melee is tried from the next hex, whatever the distance chosen. */
export const trialFor = (trial: Trial, drill: Drill): Trial =>
  drill.type === 'melee' ? { ...trial, distance: 1 } : trial;

export type AttackCommand = ShootCommand | CommandOf<'melee' | 'charge'>;

/** For a drill that is not refused. */
export function commandOf(scene: Scene, drill: Drill): AttackCommand {
  if (isRanged(drill)) return drill;
  if (drill.type === 'melee') return { type: 'melee', target: TARGET };
  return present(actionOptions(scene, 'charge')[0], 'route to Charge along');
}

export const drillRefusal = (scene: Scene, drill: Drill): Refusal | null =>
  isRanged(drill) ? refusalOf(scene, drill) : actionRefusal(scene, drill.type);

export const planOf = (scene: Scene, command: ShootCommand): RangedAttack =>
  planAttack(scene, mechOf(scene.state, SHOOTER), command.type, ordersOf(command));

export function heatOf(scene: Scene, drill: Drill): number {
  if (isRanged(drill)) return attackHeat(planOf(scene, drill));
  return drill.type === 'charge' ? scene.pack.numbers.activation.chargeHeat : 0;
}
