import type { Hex } from '../../core/hex';
import { Inconsistency } from '../../core/inconsistency';
import { areaOf, directionAway } from '../board/areas';
import { footprintOf } from '../board/footprint';
import { siteIn } from '../board/site';
import { hexesApart, type Spot, spotOf } from '../board/space';
import type { Aim, UnitId } from '../model/terms';
import { isMech, isPresent, type Unit } from '../model/unit';
import type { Weapon } from '../pack/catalogue';
import { damageSum } from '../pack/terms';
import type { Scene } from '../scene';
import { boostOf, hasTrait } from '../unit/stats';
import type { Strike } from './damage';
import { aimedSpot, isRefusal, type Way, wayTo } from './targeting';
import type { Arm } from './weapons';

export interface Attack {
  aim: Aim;
  thrown: boolean;
  knockback: boolean;
}

/** An attack, settled once for both the resolver and the odds. */
export interface AttackPlan extends Strike {
  attacker: UnitId;
  arm: Arm;
  way: Way;
  thrown: boolean;
  /** The target's hex, or the area's start. */
  at: Hex;
  /** Empty for one target. */
  area: Hex[];
  /** Friends too, furthest first, each with the direction that it would be knocked in, or null if it is anchored. */
  targets: { unit: UnitId; direction: number | null }[];
  /** How far. */
  knockback: number;
}

/** O9, O13. Those in some hexes, unless they are further above or below its start than the area is long. */
export const unitsIn = (scene: Scene, hexes: readonly Hex[], start: Spot, size: number): Unit[] =>
  scene.state.units.filter(
    (unit) =>
      isPresent(unit) &&
      footprintOf(unit).some((hex) => hexes.includes(hex)) &&
      Math.abs(spotOf(scene, unit).height - start.height) <= size,
  );

/** O12, O16. A weapon's damage in these hands. */
export function strikeOf(scene: Scene, attacker: Unit, weapon: Weapon): Strike {
  const dice = damageSum(weapon.damage);
  return {
    dice: weapon.melee ? { ...dice, bonus: dice.bonus + boostOf(scene, attacker, 'meleeDamage') } : dice,
    type: weapon.type,
    piercing: weapon.piercing === true,
    smart: weapon.smart === true,
  };
}

/** O12, O13, O16. For an attack that may be made. */
export function planAttack(scene: Scene, attacker: Unit, arm: Arm, { aim, thrown, knockback }: Attack): AttackPlan {
  const { weapon } = arm;
  const from = spotOf(scene, attacker);
  const start = aimedSpot(scene, attacker, weapon, aim);
  const way = isRefusal(start) ? start : wayTo(scene, attacker, weapon, thrown, from, start);
  if (isRefusal(start) || isRefusal(way)) throw new Inconsistency('the attack has no target');
  const area = aim.kind === 'area' ? areaOf(siteIn(scene), weapon, aim.hex, aim.direction) : [];
  const struck =
    aim.kind === 'unit'
      ? scene.state.units.slice(aim.unit, aim.unit + 1)
      : unitsIn(scene, area, start, weapon.areaSize ?? 1).filter((unit) => isMech(attacker) || !isMech(unit));
  const centre = weapon.area === 'blast' ? start.hexes : from.hexes;
  const gap = (unit: Unit): number => hexesApart(centre, footprintOf(unit));
  const away = (unit: Unit): number =>
    directionAway(centre, footprintOf(unit)) ?? directionAway(from.hexes, footprintOf(unit)) ?? (unit.flipped ? 0 : 3);
  return {
    attacker: attacker.id,
    arm,
    way,
    thrown,
    at: start.hexes[0] ?? attacker.hex,
    area,
    targets: struck
      .sort((a, b) => gap(b) - gap(a))
      .map((unit) => ({ unit: unit.id, direction: hasTrait(scene, unit, 'anchored') ? null : away(unit) })),
    knockback: weapon.melee && !knockback ? 0 : (weapon.knockback ?? 0),
    ...strikeOf(scene, attacker, weapon),
    smart: way === 'path',
  };
}
