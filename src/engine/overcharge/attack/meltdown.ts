import type { DiceSum } from '../../core/dice';
import type { Hex } from '../../core/hex';
import { blastAround } from '../board/areas';
import { siteIn } from '../board/site';
import { spotOf } from '../board/space';
import { battleOf, unitOf } from '../model/state';
import type { UnitId } from '../model/terms';
import { isPresent, type Unit } from '../model/unit';
import { damageSum } from '../pack/terms';
import { emit, type Play, type Scene } from '../scene';
import { heatCapOf } from '../unit/stats';
import { settle } from './aftermath';
import { destroy, harm, rollDamage } from './harm';
import { unitsIn } from './plan';

export interface Meltdown {
  mech: UnitId;
  area: Hex[];
  /** Everyone else in it. */
  caught: UnitId[];
  dice: DiceSum;
}

export const isOverCap = (scene: Scene, mech: Unit): boolean => isPresent(mech) && mech.heat > heatCapOf(scene, mech);

/** O17. The explosion of a mech where it now is. */
export function meltdownOf(scene: Scene, mech: Unit): Meltdown {
  const { meltdown } = scene.pack.numbers;
  const spot = spotOf(scene, mech);
  const radius = mech.spec.size + meltdown.radius;
  const area = blastAround(siteIn(scene), spot.hexes, radius);
  const caught = unitsIn(scene, area, spot, radius).flatMap(({ id }) => (id === mech.id ? [] : [id]));
  const dice = damageSum(meltdown.damage);
  return { mech: mech.id, area, caught, dice: { ...dice, bonus: dice.bonus + mech.spec.size } };
}

/** O17. Those that would follow if the turn ended now: of any mech that the character has been in during it. */
export const meltdownsDue = (scene: Scene): Meltdown[] =>
  (battleOf(scene.state).turn?.mechs ?? [])
    .map((id) => unitOf(scene.state, id))
    .filter((mech) => isOverCap(scene, mech))
    .map((mech) => meltdownOf(scene, mech));

/** O17. A pilot still inside dies. */
export function beginMeltdown(play: Play, { mech: id, area }: Meltdown): void {
  const mech = unitOf(play.state, id);
  emit(play, { type: 'meltedDown', unit: id, hexes: area });
  if (mech.partner !== null) emit(play, { type: 'died', unit: mech.partner, by: null, cause: 'meltdown' });
  destroy(play, mech, null, 'meltdown');
}

export function landMeltdown(play: Play, { mech: by, caught }: Meltdown, total: number): void {
  for (const id of caught)
    harm(play, unitOf(play.state, id), total, { type: 'energy', piercing: false }, { cause: 'meltdown', by });
  settle(play, by);
}

export function meltDown(play: Play, meltdown: Meltdown): void {
  beginMeltdown(play, meltdown);
  if (meltdown.caught.length > 0)
    landMeltdown(play, meltdown, rollDamage(play, { cause: 'meltdown', by: meltdown.mech }, meltdown.dice));
}
