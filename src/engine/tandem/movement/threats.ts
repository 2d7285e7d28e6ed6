import { distance, type Square } from '../../core/square';
import { enemiesOf, longestReach, mechRefusal, reachRefusal } from '../attack/targeting';
import { hasSight, impassableIn } from '../board/ground';
import type { UnitId } from '../model/terms';
import { freshStation, type Unit } from '../model/unit';
import { boardIn, type Scene } from '../scene';
import { seesThroughSmoke } from '../unit/systems';
import { type Means, outlookOf } from './outlook';
import type { Watch } from './watch';

/** An attack that could be made on a mech. `past` is how far beyond the weapon's Range it would be, at the least. */
export interface Strike extends Omit<Means, 'squares'> {
  past: number;
}

export interface Threat extends Strike {
  unit: UnitId;
  /** It could come before the round ends, and not only in the next. */
  thisRound: boolean;
}

/** The unit as the next round finds it. */
export const rested = (unit: Unit): Unit => ({ ...unit, pilot: freshStation(), operator: freshStation() });

/** The attacks that some means would allow on a mech: those within Range first, then the cheapest, then those with no move. */
export function strikesOn(scene: Scene, attacker: Unit, means: readonly Means[], mech: Unit): Strike[] {
  const strikes = means.flatMap(({ squares, ...strike }) => {
    const { weapon, moves } = strike;
    let least = longestReach(scene.pack, weapon) + 1;
    for (const from of squares) {
      const gap = distance(from, mech.square);
      if (gap >= least || gap === 0) continue;
      const there = moves ? { ...attacker, square: from, jumping: null } : attacker;
      if (!mechRefusal(scene, there, { weapon, from }, mech, mech.square)) least = gap;
      if (least <= weapon.range) break;
    }
    return least > longestReach(scene.pack, weapon) ? [] : { ...strike, past: Math.max(0, least - weapon.range) };
  });
  return strikes.sort((a, b) => a.past - b.past || a.heat - b.heat || Number(a.moves) - Number(b.moves));
}

/**
 * Who could attack a mech where it stands, each with its nearest melee attack and its nearest ranged one, as soon as
 * each could come. T18: nothing is said of an enemy that has not been Scanned, but that it is `unknown`.
 */
export function threatsTo(scene: Scene, mech: Unit): { threats: Threat[]; unknown: UnitId[] } {
  const enemies = enemiesOf(scene, mech).filter(({ spec }) => spec.seats.length > 0);
  const threats = enemies.flatMap((enemy) => {
    const all = [enemy, rested(enemy)].flatMap((unit) =>
      strikesOn(scene, unit, outlookOf(scene, unit)?.means ?? [], mech).map((strike): Threat => ({
        ...strike,
        unit: enemy.id,
        thisRound: unit === enemy,
      })),
    );
    return [true, false].flatMap((melee) => all.find(({ weapon }) => weapon.melee === melee) ?? []);
  });
  return { threats, unknown: enemies.filter(({ veil }) => veil.block).map(({ id }) => id) };
}

/** The squares that some means could attack within a weapon's Range. */
export function squaresUnder(scene: Scene, attacker: Unit, means: readonly Means[]): Square[] {
  const [impassable, throughSmoke] = [impassableIn(scene), seesThroughSmoke(scene, attacker)];
  const ranges = new Map<Square, number>();
  for (const { squares, weapon } of means)
    for (const from of squares) ranges.set(from, Math.max(weapon.range, ranges.get(from) ?? 0));
  const stands = [...ranges];
  return boardIn(scene).squares.filter(
    (at) =>
      !impassable[at] &&
      stands.some(
        ([from, range]) => from !== at && distance(from, at) <= range && hasSight(scene, from, at, throughSmoke),
      ),
  );
}

/** T15. The rim of a watch's Range that it can see. A walk that sets the watch off is shot at on one of these squares. */
export const watchedRim = (scene: Scene, { unit, arm }: Pick<Watch, 'unit' | 'arm'>): Square[] =>
  boardIn(scene).squares.filter(
    (at) =>
      distance(arm.from, at) === arm.weapon.range && !impassableIn(scene)[at] && !reachRefusal(scene, unit, arm, at),
  );

/** All that can be seen from a unit's square. */
export const fieldOfView = (scene: Scene, unit: Unit): Square[] =>
  boardIn(scene).squares.filter((at) =>
    hasSight(scene, unit.square, at, !unit.veil.block && seesThroughSmoke(scene, unit)),
  );
