import { sum } from '../dice';
import { present } from '../model/lookup';
import type { Mech } from '../model/state';
import type { MechId } from '../model/terms';
import { type Location, LOCATIONS } from '../pack/build';
import type { RangedAttack, Volley } from '../shot/plan';
import { naturalPen, netDice, type ShotRules } from '../shot/rolls';
import { type BlowChance, blowChances, conditionChances, hitChance } from './chances';
import { addDamage, type AttackOdds, blankOdds, mechsAtRisk, type MechOdds } from './figures';

/** All that the odds need to know of a mech under fire. */
export type Body = Pick<Mech, 'durability' | 'criticals'>;

/**
 * Eight cells for each mech at risk: its six Durabilities, a bit for each part with a critical effect, and whether
 * this attack has scored a critical hit on it.
 */
type Wounds = number[];
const CELLS = 8;
const EFFECTS = 6;
const CRITICAL_HIT = 7;
const LEGS = LOCATIONS.indexOf('legs');
/** About how many times a projectile multiplies the branches, so that a hopeless walk stops early. */
const GROWTH = 8;

/**
 * One way that the attack can stand. The condition result and the unspent reroll only change how likely a hit is, so
 * they ride along as `weights`, two for each condition result (reroll gone, reroll left), and do not multiply branches.
 */
interface Branch {
  wounds: Wounds;
  weights: number[];
}
type Branches = Map<string, Branch>;

/** One thing that a hit can do, with its chance after an ordinary hit and after a natural 20. */
interface Impact extends Omit<BlowChance, 'chance'> {
  ordinary: number;
  natural: number;
}

interface Walk {
  rules: ShotRules;
  ids: MechId[];
  start: Wounds;
  odds: MechOdds[];
  impacts: Map<string, Impact[]>;
}

const cell = (values: readonly number[], index: number): number => values[index] ?? 0;
const bodyOf = (walk: Walk, id: MechId): number => walk.ids.indexOf(id) * CELLS;
const oddsOf = (walk: Walk, body: number): MechOdds => present(walk.odds[body / CELLS], 'such mech');

function add(branches: Branches, wounds: Wounds, weightAt: (index: number) => number, size: number): void {
  const key = wounds.join();
  let branch = branches.get(key);
  if (!branch) branches.set(key, (branch = { wounds, weights: new Array<number>(size).fill(0) }));
  for (let index = 0; index < size; index++) branch.weights[index] = cell(branch.weights, index) + weightAt(index);
}

function impactsOf(walk: Walk, volley: Volley, armor: number, hasEffect: boolean): Impact[] {
  const key = `${volley.weapon} ${armor} ${hasEffect}`;
  let impacts = walk.impacts.get(key);
  if (!impacts) {
    const merged = new Map<string, Impact>();
    for (const [kind, extraPen] of [
      ['ordinary', 0],
      ['natural', naturalPen(20, walk.rules)],
    ] as const) {
      for (const { amount, critical, chance } of blowChances(
        volley.pen + extraPen,
        armor,
        volley.damage,
        hasEffect,
        walk.rules,
      )) {
        const same = `${amount} ${critical}`;
        merged.set(same, { amount, critical, ordinary: 0, natural: 0, ...merged.get(same), [kind]: chance });
      }
    }
    walk.impacts.set(key, (impacts = [...merged.values()]));
  }
  return impacts;
}

/** F4, E6, E2. Where a hit can land. The shares fall short of 1 by what the wall takes. */
function landings(
  walk: Walk,
  volley: Volley,
  wounds: Wounds,
): { body: number; part: Location; armor: number; share: number }[] {
  const { guard } = volley;
  if (guard && cell(wounds, bodyOf(walk, guard.mech) + LOCATIONS.indexOf(guard.arm)) > 0) {
    return [{ body: bodyOf(walk, guard.mech), part: guard.arm, armor: guard.armor, share: 1 }];
  }
  const body = bodyOf(walk, volley.target);
  const faces = volley.part ? [volley.part] : volley.hitTable;
  const counts = new Map<Location, number>();
  for (const named of faces) {
    if (named === 'legs' && volley.wall !== null) continue;
    const part = cell(wounds, body + LOCATIONS.indexOf(named)) > 0 ? named : 'core';
    counts.set(part, (counts.get(part) ?? 0) + 1);
  }
  return Array.from(counts, ([part, count]) => ({
    body,
    part,
    armor: volley.armor[part],
    share: count / faces.length,
  }));
}

/** F6, F8. The wounds after an impact. Whatever happens here for the first time is tallied at once. */
function suffer(walk: Walk, before: Wounds, body: number, part: Location, impact: Impact, chance: number): Wounds {
  const odds = oddsOf(walk, body);
  const index = LOCATIONS.indexOf(part);
  const wounds = before.slice();
  const left = cell(wounds, body + index) - impact.amount;
  wounds[body + index] = Math.max(0, left);
  if (left <= 0) odds.breaks[part] += chance;
  if (left < 0 && part !== 'core') {
    wounds[body] = Math.max(0, cell(wounds, body) + left);
    if (wounds[body] === 0) odds.breaks.core += chance;
  }
  if (impact.critical) {
    if (!wounds[body + CRITICAL_HIT]) odds.anyCritical += chance;
    wounds[body + CRITICAL_HIT] = 1;
    wounds[body + EFFECTS] = cell(wounds, body + EFFECTS) | (1 << index);
  }
  return wounds;
}

/** Tallies the Hull that these mechs have lost, and forgets their wounds so that branches merge. */
function retire(walk: Walk, wounds: Wounds, bodies: readonly number[], chance: number): void {
  for (const body of bodies) {
    let lost = 0;
    for (let index = body; index < body + EFFECTS; index++) lost += cell(walk.start, index) - cell(wounds, index);
    addDamage(oddsOf(walk, body), lost, chance);
    wounds.fill(0, body, body + CELLS);
  }
}

/** F2, E11. Splits a branch's weights among a miss, an ordinary hit and a natural 20. */
function rollToHit(
  weights: readonly number[],
  chances: readonly number[],
): Record<'miss' | 'ordinary' | 'natural', number[]> {
  const split = { miss: [] as number[], ordinary: [] as number[], natural: [] as number[] };
  chances.forEach((hit, index) => {
    const withReroll = cell(weights, 2 * index + 1);
    const without = cell(weights, 2 * index) + withReroll * (1 - hit);
    split.miss.push(without * (1 - hit), 0);
    split.ordinary.push(without * (hit - 1 / 20), withReroll * (hit - 1 / 20));
    split.natural.push(without / 20, withReroll / 20);
  });
  return split;
}

/** One projectile. `done` lists the mechs that nothing after it can touch, and the `final` one leaves no branches. */
function project(walk: Walk, volley: Volley, branches: Branches, done: readonly number[], final: boolean): Branches {
  const results = conditionChances(netDice(volley.conditions));
  const against = (evasion: number): number[] =>
    results.map(({ result }) => hitChance(volley.accuracy + result, evasion));
  const [withLegs, legless] = [against(volley.evasion), against(volley.leglessEvasion)];
  const target = bodyOf(walk, volley.target);
  const next: Branches = new Map();
  const keep = (wounds: Wounds, chance: number, weightAt: (index: number) => number): void => {
    retire(walk, wounds, done, chance);
    if (!final) add(next, wounds, weightAt, 2 * results.length);
  };
  for (const { wounds, weights } of branches.values()) {
    if (wounds[target] === 0) {
      keep(wounds, sum(weights), (index) => cell(weights, index));
      continue;
    }
    const { miss, ordinary, natural } = rollToHit(weights, wounds[target + LEGS] ? withLegs : legless);
    const [anyOrdinary, anyNatural] = [sum(ordinary), sum(natural)];
    let walled = 1;
    for (const { body, part, armor, share } of landings(walk, volley, wounds)) {
      walled -= share;
      const hasEffect = (cell(wounds, body + EFFECTS) & (1 << LOCATIONS.indexOf(part))) !== 0;
      for (const impact of impactsOf(walk, volley, armor, hasEffect)) {
        const [byOrdinary, byNatural] = [share * impact.ordinary, share * impact.natural];
        const chance = anyOrdinary * byOrdinary + anyNatural * byNatural;
        const after = suffer(walk, wounds, body, part, impact, chance);
        keep(after, chance, (index) => cell(ordinary, index) * byOrdinary + cell(natural, index) * byNatural);
      }
    }
    const unharmed = miss.map((weight, index) => weight + walled * (cell(ordinary, index) + cell(natural, index)));
    keep(wounds, sum(unharmed), (index) => cell(unharmed, index));
  }
  return next;
}

/** A2. Each volley rolls its own condition dice; only the reroll carries over. */
function rollConditions(volley: Volley, branches: Branches): void {
  const results = conditionChances(netDice(volley.conditions));
  for (const branch of branches.values()) {
    const [without, withReroll] = [0, 1].map((left) => sum(branch.weights.filter((_, index) => index % 2 === left)));
    branch.weights = results.flatMap(({ chance }) => [chance * (without ?? 0), chance * (withReroll ?? 0)]);
  }
}

/**
 * Follows an attack one projectile at a time. A mech's wounds are carried only while another projectile can reach it,
 * so the last one adds no branches. Gives null as soon as there would be more than `mostBranches`.
 */
export function exactOdds(
  attack: Pick<RangedAttack, 'volleys' | 'reroll'>,
  bodyFor: (id: MechId) => Body,
  rules: ShotRules,
  mostBranches = Infinity,
): AttackOdds | null {
  const ids = mechsAtRisk(attack);
  const start = ids
    .map(bodyFor)
    .flatMap(({ durability, criticals }) => [
      ...LOCATIONS.map((part) => durability[part]),
      sum(criticals.map((part) => 1 << LOCATIONS.indexOf(part))),
      0,
    ]);
  const walk: Walk = { rules, ids, start, odds: ids.map(blankOdds), impacts: new Map() };
  let branches: Branches = new Map([['', { wounds: start.slice(), weights: attack.reroll ? [0, 1] : [1, 0] }]]);
  for (const [index, volley] of attack.volleys.entries()) {
    const later = mechsAtRisk({ volleys: attack.volleys.slice(index + 1) });
    const done = mechsAtRisk({ volleys: [volley] }).filter((id) => !later.includes(id));
    rollConditions(volley, branches);
    for (let shot = 1; shot <= volley.shots; shot++) {
      const last = shot === volley.shots;
      const final = last && later.length === 0;
      if (branches.size * (final ? 1 : GROWTH) > mostBranches) return null;
      branches = project(walk, volley, branches, last ? done.map((id) => bodyOf(walk, id)) : [], final);
    }
  }
  return { mechs: walk.odds, margin: null };
}
