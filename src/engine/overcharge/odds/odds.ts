import { type DiceSum, NO_DICE } from '../../core/dice';
import type { Hex } from '../../core/hex';
import { beginMeltdown, landMeltdown, type Meltdown } from '../attack/meltdown';
import type { AttackPlan } from '../attack/plan';
import { beginAttack, landAttack } from '../attack/resolve';
import type { GameEvent } from '../model/events';
import { unitOf } from '../model/state';
import type { UnitId } from '../model/terms';
import { type Play, playOn, type Scene } from '../scene';
import { eachOutcome } from './outcomes';
import type { ShownOdds } from './shown';

/** Exact, with whatever follows from the hit: knockback, a fall and a hazard. */
export interface TargetOdds {
  unit: UnitId;
  dodged: number;
  /** It loses a weapon or a system. */
  trauma: number;
  /** A mech is destroyed, someone on foot is Downed, or someone Downed dies. */
  kill: number;
  /** The chance of each amount of damage from the hit itself, after Hull and Brace, from 0. */
  damage: number[];
  meanDamage: number;
  /** Each place that it may be knocked to, the likeliest first. */
  knocks: { route: Hex[]; chance: number }[];
  /** The chance that it falls, from an edge or from the air, with the furthest fall and the most damage from one. */
  fall: { chance: number; hexes: number; damage: number };
  /** The chance that it is moved into a hazard, and each hex where that may be. */
  hazard: number;
  hazardHexes: Hex[];
}

const blankOdds = (unit: UnitId): TargetOdds => ({
  unit,
  dodged: 0,
  trauma: 0,
  kill: 0,
  damage: [0],
  meanDamage: 0,
  knocks: [],
  fall: { chance: 0, hexes: 0, damage: 0 },
  hazard: 0,
  hazardHexes: [],
});

/** Counts one way that things went. */
function countOutcome(odds: TargetOdds, events: readonly GameEvent[], chance: number): void {
  const own = events.filter((event) => 'unit' in event && event.unit === odds.unit);
  const chanceOf = (...types: GameEvent['type'][]): number =>
    own.some(({ type }) => types.includes(type)) ? chance : 0;
  let amount = 0;
  for (const event of own) {
    if (event.type === 'damaged' && event.cause === 'fall') odds.fall.damage = Math.max(odds.fall.damage, event.amount);
    else if (event.type === 'damaged' && event.cause !== 'hazard') amount = event.amount;
    else if (event.type === 'fell') odds.fall.hexes = Math.max(odds.fall.hexes, event.hexes);
    else if (event.type === 'hazardMet' && !odds.hazardHexes.includes(event.hex)) odds.hazardHexes.push(event.hex);
    else if (event.type === 'knockedBack') {
      const known = odds.knocks.find(({ route }) => route.at(-1) === event.route.at(-1));
      if (known) known.chance += chance;
      else odds.knocks.push({ route: event.route, chance });
    }
  }
  while (odds.damage.length <= amount) odds.damage.push(0);
  odds.damage[amount] = (odds.damage[amount] ?? 0) + chance;
  odds.meanDamage += amount * chance;
  odds.dodged += chanceOf('dodged');
  odds.trauma += chanceOf('trauma');
  odds.kill += chanceOf('destroyed', 'downed', 'died');
  odds.fall.chance += chanceOf('fell');
  odds.hazard += chanceOf('hazardMet');
}

function oddsOf(
  before: Scene,
  units: readonly UnitId[],
  dice: DiceSum,
  land: (play: Play, total: number) => void,
): TargetOdds[] {
  const all = units.map(blankOdds);
  eachOutcome(before, all, dice, land, countOutcome);
  for (const { knocks } of all) knocks.sort((a, b) => b.chance - a.chance);
  return all;
}

/** For everyone that an attack would strike, friends too. */
export function attackOdds(scene: Scene, plan: AttackPlan): TargetOdds[] {
  const begun = playOn(scene, NO_DICE);
  beginAttack(begun, unitOf(begun.state, plan.attacker), plan);
  const units = plan.targets.map(({ unit }) => unit);
  return oddsOf(begun, units, plan.dice, (play, total) => landAttack(play, plan, total));
}

/** For everyone that a meltdown would catch. */
export function meltdownOdds(scene: Scene, meltdown: Meltdown): TargetOdds[] {
  const begun = playOn(scene, NO_DICE);
  beginMeltdown(begun, meltdown);
  return oddsOf(begun, meltdown.caught, meltdown.dice, (play, total) => landMeltdown(play, meltdown, total));
}

const atMostOne = (chance: number): number => Math.min(1, chance);

export const shownOdds = (all: readonly TargetOdds[]): ShownOdds =>
  all.map(({ unit, dodged, trauma, kill, meanDamage }) => ({
    unit,
    dodged: atMostOne(dodged),
    trauma: atMostOne(trauma),
    kill: atMostOne(kill),
    meanDamage,
  }));
