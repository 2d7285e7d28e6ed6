import { DIRECTIONS, distance, type Hex } from '../../../../engine/core/hex';
import { aimRefusal, rangeOf } from '../../../../engine/overcharge/attack/targeting';
import { areaTakesIn, directionAway } from '../../../../engine/overcharge/board/areas';
import { footprintOf } from '../../../../engine/overcharge/board/footprint';
import { siteIn } from '../../../../engine/overcharge/board/site';
import { hexesApart } from '../../../../engine/overcharge/board/space';
import type { CommandOf } from '../../../../engine/overcharge/model/commands';
import { isPresent } from '../../../../engine/overcharge/model/unit';
import type { Weapon } from '../../../../engine/overcharge/pack/catalogue';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { bestOf } from '../../../../sim/choose';
import type { Plan } from '../planning';
import { meritOf } from './merit';

type Fight = CommandOf<'fight'>;

export const areaFight = ({ id }: Weapon, plan: Plan, hex: Hex, direction: number): Fight => ({
  type: 'fight',
  weapon: id,
  aim: { kind: 'area', hex, direction },
  thrown: plan.thrown ?? false,
  knockback: plan.knockback ?? true,
});

/** O13. The hexes that an area may start on. */
export function startsFor(scene: Scene, weapon: Weapon, plan: Plan, among = boardIn(scene).hexes): Hex[] {
  const unit = activeUnit(scene);
  return among.filter(
    (hex) => !aimRefusal(scene, unit, weapon, { kind: 'area', hex, direction: 0 }, plan.thrown ?? false),
  );
}

/** From one start, the way away from the attacker first. */
function fightsFrom(scene: Scene, weapon: Weapon, plan: Plan, hex: Hex): Fight[] {
  const away = directionAway(footprintOf(activeUnit(scene)), [hex]) ?? 0;
  const turns = [0, 5, 1, 4, 2, 3].map((turn) => (away + turn) % DIRECTIONS.length);
  const directions = weapon.area === 'blast' ? [0] : plan.direction === undefined ? turns : [plan.direction];
  return directions.map((direction) => areaFight(weapon, plan, hex, direction));
}

/** The ways to take in one of some hexes, from the nearest start outward. */
function fightsOver(scene: Scene, weapon: Weapon, plan: Plan, hexes: readonly Hex[]): Fight[] {
  const unit = activeUnit(scene);
  const size = weapon.areaSize ?? 1;
  const [site, own, range] = [siteIn(scene), footprintOf(unit), rangeOf(scene, unit, weapon, plan.thrown ?? false)];
  if (hexesApart(own, hexes) > size + range) return [];
  const covers = (start: Hex, direction: number): boolean =>
    hexes.some((hex) => areaTakesIn(site, weapon, start, direction, hex));
  const near = boardIn(scene).hexes.filter(
    (hex) => own.some((each) => distance(each, hex) <= range) && DIRECTIONS.some((_, way) => covers(hex, way)),
  );
  return startsFor(scene, weapon, plan, near)
    .sort((a, b) => hexesApart([a], hexes) - hexesApart([b], hexes))
    .flatMap((hex) => fightsFrom(scene, weapon, plan, hex))
    .filter(({ aim }) => aim.kind === 'area' && covers(aim.hex, aim.direction));
}

/**
 * An area starts on the hex that is pointed at if it can, and else takes that hex in. With no hex it is laid where it does
 * most to the plan's target, or to any enemy.
 */
export function aimArea(scene: Scene, weapon: Weapon, plan: Plan, pointed: Hex | null): Fight | undefined {
  const best = (fights: Fight[]): Fight | undefined => bestOf(fights, (fight) => meritOf(scene, fight));
  if (pointed !== null) {
    const canStart = startsFor(scene, weapon, plan, [pointed]).length > 0;
    return best(canStart ? fightsFrom(scene, weapon, plan, pointed) : fightsOver(scene, weapon, plan, [pointed]));
  }
  const { side } = activeUnit(scene);
  const targets = scene.state.units.filter(
    (unit) => isPresent(unit) && (plan.target === undefined ? unit.side !== side : unit.id === plan.target),
  );
  return best(targets.flatMap((unit) => fightsOver(scene, weapon, plan, footprintOf(unit))));
}
