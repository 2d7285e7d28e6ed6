import { diceSum } from '../../../../engine/core/dice';
import { memo, memoByIdentity } from '../../../../engine/core/memo';
import { MOST_COLUMNS } from '../../../../engine/core/square';
import { longestReach } from '../../../../engine/tandem/attack/targeting';
import type { Spec } from '../../../../engine/tandem/model/terms';
import { metalLeft, type Unit } from '../../../../engine/tandem/model/unit';
import type { Weapon } from '../../../../engine/tandem/pack/catalogue';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import type { Seat } from '../../../../engine/tandem/pack/terms';
import { checkChance } from '../../../../engine/tandem/unit/checks';
import { hasTemplate, seatFor, statOf, weaponIn } from '../../../../engine/tandem/unit/systems';
import { meanOf } from '../worth';

/** Roughly what a unit can do in a round, for weighing many squares quickly. Attacks themselves are chosen by exact odds. */
export interface Might {
  move: number;
  /** The mean damage of each seat's best ranged attack, by distance. */
  guns: Record<Seat, readonly number[]>;
  /** The Range of its longest gun, or 0. */
  range: number;
  /** The mean damage of its best melee attack, and the reach of its longest. */
  blade: number;
  reach: number;
  /** The most that it does in a round. */
  output: number;
}

type Rough = Pick<Weapon, 'melee' | 'range' | 'damage'>;

/** The mean damage of an attack at a distance, with no modifier but for range. */
export function roughDamage(pack: Pack, weapon: Rough, stat: number, distance: number, extra = 0): number {
  if (distance > longestReach(pack, weapon)) return 0;
  const { bonus } = diceSum(weapon.damage);
  const chance = checkChance(stat - Math.max(0, distance - weapon.range) * pack.numbers.attack.pastRange);
  return Math.max(0, bonus + extra + chance * (meanOf(weapon.damage) - bonus));
}

function mightFrom(
  pack: Pack,
  move: number,
  arms: { weapon: Rough; seat: Seat; stat: number }[],
  extra: number,
): Might {
  const best = (of: typeof arms, distance: number): number =>
    Math.max(0, ...of.map(({ weapon, stat }) => roughDamage(pack, weapon, stat, distance, extra)));
  const [blades, ranged] = [arms.filter(({ weapon }) => weapon.melee), arms.filter(({ weapon }) => !weapon.melee)];
  const gunOf = (seat: Seat): number[] => {
    const own = ranged.filter((arm) => arm.seat === seat);
    return Array.from({ length: MOST_COLUMNS }, (_, distance) => (own.length > 0 ? best(own, distance) : 0));
  };
  const longest = (of: typeof arms): number => Math.max(0, ...of.map(({ weapon }) => weapon.range));
  const guns = { pilot: gunOf('pilot'), operator: gunOf('operator') };
  const blade = best(blades, 1);
  const output = Math.max(blade, guns.pilot[1] ?? 0) + (guns.operator[1] ?? 0);
  return { move, guns, range: longest(ranged), blade, reach: longest(blades), output };
}

function knownMight(pack: Pack, unit: Unit): Might {
  const { systems, seats, move } = unit.spec;
  const fists = pack.weapons.filter(({ supply }) => supply === 'fist');
  const weapons = seats.length === 0 ? [] : [...systems.flatMap((id) => weaponIn(pack, id) ?? []), ...fists];
  const arms = weapons.map((weapon) => {
    const seat = seatFor(unit, weapon.seat);
    return { weapon, seat, stat: statOf(unit, seat) };
  });
  const { extraDamage, misfireDie } = pack.numbers.gearhead;
  return mightFrom(pack, move, arms, hasTemplate(unit, 'experimentalTech') ? extraDamage - 5 / misfireDie : 0);
}

/** T18. What is supposed of an enemy that has not been Scanned, by how many characters it has. */
const SUPPOSED = {
  metal: [14, 6, 18],
  move: 5,
  stat: 10,
  blade: { melee: true, range: 1, damage: '1d4+1' },
  gun: { melee: false, range: 6, damage: '1d4' },
};

function supposedMight(pack: Pack, { seats }: Spec): Might {
  const { move, stat, blade, gun } = SUPPOSED;
  const arms = seats.flatMap((seat) => [gun, blade].map((weapon) => ({ weapon, seat, stat })));
  return mightFrom(pack, seats.length > 0 ? move : 0, arms, 0);
}

const cacheFor = memoByIdentity(() => ({
  known: new WeakMap<Spec, Might>(),
  supposed: new Map<number, Might>(),
}));

export function mightOf(pack: Pack, unit: Unit, isVeiled: boolean): Might {
  const { known, supposed } = cacheFor(pack);
  return isVeiled
    ? memo(supposed, unit.spec.seats.length, () => supposedMight(pack, unit.spec))
    : memo(known, unit.spec, () => knownMight(pack, unit));
}

/** T18. The damage done and whether it is under half are all that the players know of an enemy's Metal. */
export function metalOf(unit: Unit, isVeiled: boolean): number {
  if (!isVeiled) return metalLeft(unit);
  const usual = (SUPPOSED.metal[unit.spec.seats.length] ?? 0) - unit.damage;
  return Math.ceil(
    unit.underHalf
      ? Math.max(1, Math.min(usual, unit.damage - 1), unit.damage / 3)
      : Math.max(usual, 1.3 * unit.damage),
  );
}
