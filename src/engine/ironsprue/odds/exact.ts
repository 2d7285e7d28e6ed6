import { sum } from '../../core/sum';
import { memo } from '../../core/memo';
import { mechOf } from '../model/lookup';
import { present } from '../../core/inconsistency';
import type { MechId } from '../model/terms';
import type { Scene } from '../scene';
import type { RangedAttack, Volley } from '../shot/plan';
import { netDice, type ShotRules } from '../shot/rolls';
import { type Aftermath, aftermathOf } from './aftermath';
import { conditionChances } from '../../core/chances';
import { hitChance } from './chances';
import { addDamage, type AttackOdds, blankOdds, type MechOdds, mechsAtRisk } from './figures';
import { type Landing, landingsFor, type LandingsOf } from './landings';
import {
  type Body,
  bodyIn,
  cell,
  CELLS,
  CRITICAL_HIT,
  forgetting,
  HEAT,
  hullIn,
  keyOf,
  LEGS,
  outlineOf,
  wounded,
  type Wounds,
  woundsOf,
} from './wounds';

/**
 * One way that the attack can stand. The condition result and the unspent reroll only change how likely a hit is, so
 * they ride along as `weights`, two for each condition result (reroll gone, reroll left), and do not multiply branches.
 */
interface Branch {
  wounds: Wounds;
  weights: number[];
}
type Branches = Map<string, Branch>;

/** A branch's weights, split by how the hit die falls. */
type Split = Record<'miss' | 'ordinary' | 'natural', number[]>;

interface Walk {
  start: Wounds;
  odds: MechOdds[];
  rules: ShotRules;
  bodyOf: (id: MechId) => number;
  /** How many more branches may be followed. */
  budget: number;
}

interface Projectile {
  target: number;
  /** The chance of a hit under each condition result. */
  hits: Record<'withLegs' | 'legless', number[]>;
  landingsOf: LandingsOf;
  /** The mechs that nothing after this projectile can touch. */
  done: readonly number[];
  /** The mechs whose fate bears on the next volley, even once they are done. */
  involved: readonly number[];
  /** What a hit adds to the Heat that is followed. */
  heat: number;
}

/** An impact that is only tallied costs about this much of one that is followed into a branch. */
const TALLY_COST = 1 / 32;

const oddsOf = (walk: Walk, body: number): MechOdds => present(walk.odds[body / CELLS], 'such mech');
const hullLost = (walk: Walk, wounds: Wounds, body: number): number => hullIn(walk.start, body) - hullIn(wounds, body);

function weightsAt(branches: Branches, wounds: Wounds): number[] {
  const key = keyOf(wounds);
  let branch = branches.get(key);
  if (!branch) branches.set(key, (branch = { wounds, weights: [] }));
  return branch.weights;
}

function addScaled(weights: number[], more: readonly number[], scale: number): void {
  for (let index = 0; index < more.length; index++) {
    const before = index < weights.length ? cell(weights, index) : 0;
    weights[index] = before + scale * cell(more, index);
  }
}

/** F2, E11. */
function rollToHit(weights: readonly number[], chances: readonly number[]): Split {
  const split: Split = { miss: [], ordinary: [], natural: [] };
  chances.forEach((hit, index) => {
    const withReroll = cell(weights, 2 * index + 1);
    const without = cell(weights, 2 * index) + withReroll * (1 - hit);
    split.miss.push(without * (1 - hit), 0);
    split.ordinary.push(without * (hit - 1 / 20), withReroll * (hit - 1 / 20));
    split.natural.push(without / 20, withReroll / 20);
  });
  return split;
}

/** F6, F8. Tallies whatever a landing does for the first time, and the Hull lost in all if it is the mech's `last`. */
function tally(walk: Walk, wounds: Wounds, landing: Landing, ordinary: number, natural: number, last: boolean): void {
  const { body, part, index, share, impacts } = landing;
  const odds = oddsOf(walk, body);
  const left = cell(wounds, body + index);
  const lethal = part === 'core' ? left : left + cell(wounds, body);
  const lost = hullLost(walk, wounds, body);
  let breaks = 0;
  let kills = 0;
  let criticals = 0;
  for (const impact of impacts) {
    const chance = share * (ordinary * impact.ordinary + natural * impact.natural);
    if (impact.amount >= left) breaks += chance;
    if (impact.amount >= lethal) kills += chance;
    if (impact.critical) criticals += chance;
    if (last) addDamage(odds, lost + Math.min(impact.amount, lethal), chance);
  }
  odds.breaks.core += kills;
  if (part !== 'core') odds.breaks[part] += breaks;
  if (!wounds[body + CRITICAL_HIT]) odds.anyCritical += criticals;
}

const isFollowed = ({ done, involved }: Projectile, body: number): boolean =>
  !done.includes(body) || involved.includes(body);

/** Fires one projectile into one branch. `next` is null when no projectile follows. */
function project(walk: Walk, shot: Projectile, { wounds, weights }: Branch, next: Branches | null): void {
  const { target, hits, done, involved, heat } = shot;
  const fired = cell(wounds, target) > 0;
  const split = fired
    ? rollToHit(weights, wounds[target + LEGS] ? hits.withLegs : hits.legless)
    : { miss: weights, ordinary: [], natural: [] };
  const [ordinary, natural] = [sum(split.ordinary), sum(split.natural)];
  const landings = fired ? shot.landingsOf(wounds) : [];
  const carried = next ? forgetting(walk.start, wounds, done, involved) : wounds;
  /** The share of hits that leave what is carried as it was. */
  let unbranched = 1;
  for (const landing of landings) {
    const { body, index, share, impacts } = landing;
    const last = done.includes(body);
    tally(walk, wounds, landing, ordinary, natural, last);
    if (!next || !isFollowed(shot, body)) continue;
    unbranched -= share;
    for (const impact of impacts) {
      const hurt = wounded(last ? wounds : carried, body, index, impact.amount, impact.critical);
      hurt[body + HEAT] = cell(hurt, body + HEAT) + heat;
      const after = weightsAt(next, last ? forgetting(walk.start, hurt, done, involved) : hurt);
      addScaled(after, split.ordinary, share * impact.ordinary);
      addScaled(after, split.natural, share * impact.natural);
    }
  }
  for (const body of done) {
    const spared = landings.reduce((rest, landing) => (landing.body === body ? rest - landing.share : rest), 1);
    const chance = sum(split.miss) + Math.max(0, spared) * (ordinary + natural);
    addDamage(oddsOf(walk, body), hullLost(walk, wounds, body), chance);
  }
  if (!next) return;
  const same = weightsAt(next, carried);
  addScaled(same, split.miss, 1);
  addScaled(same, split.ordinary, Math.max(0, unbranched));
  addScaled(same, split.natural, Math.max(0, unbranched));
}

/** The work of a projectile, in branches followed, known before any of it is done. */
function costOf(shot: Projectile, branches: Branches): number {
  let cost = branches.size;
  for (const { wounds } of branches.values()) {
    for (const { body, impacts } of shot.landingsOf(wounds))
      cost += impacts.length * (isFollowed(shot, body) ? 1 : TALLY_COST);
  }
  return cost;
}

/** A2. Each volley rolls its own condition dice, and only the reroll carries over. Gives each result's hit chances. */
function rollConditions(volley: Volley, branches: Branches): Projectile['hits'] {
  const results = conditionChances(netDice(volley.conditions));
  for (const branch of branches.values()) {
    const having = (rerolls: number): number => sum(branch.weights.filter((_, index) => index % 2 === rerolls));
    const [without, withReroll] = [having(0), having(1)];
    branch.weights = [];
    for (const { chance } of results) branch.weights.push(chance * without, chance * withReroll);
  }
  const against = (evasion: number): number[] =>
    results.map(({ result }) => hitChance(volley.accuracy + result, evasion));
  return { withLegs: against(volley.evasion), legless: against(volley.leglessEvasion) };
}

/**
 * Follows a volley one projectile at a time. A mech's wounds are carried only while another projectile can reach it, so
 * the attack's last adds no branches: `done` are the mechs that no later volley can. Gives null as soon as it would pass the budget.
 */
function follow(
  walk: Walk,
  volley: Volley,
  from: Branches,
  done: MechId[],
  aftermath: Aftermath | null = null,
): Branches | null {
  const { bodyOf, rules } = walk;
  const each = {
    target: bodyOf(volley.target),
    hits: rollConditions(volley, from),
    landingsOf: landingsFor(volley, bodyOf, rules),
    involved: aftermath?.involved.map(bodyOf) ?? [],
    heat: aftermath?.heatMatters ? volley.onHitHeat : 0,
  };
  let branches = from;
  for (let left = volley.shots - 1; left >= 0; left--) {
    const shot = { done: left === 0 ? done.map(bodyOf) : [], ...each };
    const cost = costOf(shot, branches);
    walk.budget -= cost;
    // Branches only multiply, so each projectile still to be followed will cost at least as much as this one.
    if (walk.budget < cost * Math.max(0, left - 1)) return null;
    const next = left === 0 && !aftermath ? null : new Map<string, Branch>();
    for (const branch of branches.values()) project(walk, shot, branch, next);
    branches = next ?? branches;
  }
  return branches;
}

/** E5. Sorts what a first volley can leave by the second volley that it leads to. */
function bySecondVolley(walk: Walk, branches: Branches, aftermath: Aftermath, done: MechId[]): [Volley, Branches][] {
  const ids = walk.odds.map(({ mech }) => mech);
  const bodies = done.map(walk.bodyOf);
  const byNumbers = new Map<string, [Volley, Branches]>();
  const byOutline = new Map<string, Branches>();
  const groupFor = (wounds: Wounds): Branches => {
    const volley = aftermath.secondVolley(
      ids.map((id) => ({ id, heat: cell(wounds, walk.bodyOf(id) + HEAT), ...bodyIn(wounds, walk.bodyOf(id)) })),
    );
    const numbers = JSON.stringify([netDice(volley.conditions), volley.pen, volley.armor, volley.guard]);
    return memo(byNumbers, numbers, (): [Volley, Branches] => [volley, new Map<string, Branch>()])[1];
  };
  for (const { wounds, weights } of branches.values()) {
    const group = memo(byOutline, outlineOf(wounds), () => groupFor(wounds));
    addScaled(weightsAt(group, forgetting(walk.start, wounds, bodies)), weights, 1);
  }
  return [...byNumbers.values()];
}

function begin(ids: MechId[], bodies: Body[], rules: ShotRules, reroll: boolean, budget: number): [Walk, Branches] {
  const start = woundsOf(bodies);
  const walk = { start, odds: ids.map(blankOdds), rules, bodyOf: (id: MechId) => ids.indexOf(id) * CELLS, budget };
  return [walk, new Map([['', { wounds: start, weights: reroll ? [0, 1] : [1, 0] }]])];
}

/** One unguarded volley at a body that stands in no scene. */
export function exactOddsOn(body: Body, volley: Volley, reroll: boolean, rules: ShotRules): MechOdds {
  const [walk, branches] = begin([volley.target], [body], rules, reroll, Infinity);
  follow(walk, volley, branches, [volley.target]);
  return oddsOf(walk, 0);
}

/** Gives null as soon as it would have to follow more than `mostBranches` in all. */
export function exactOdds(scene: Scene, attack: RangedAttack, mostBranches = Infinity): AttackOdds | null {
  const ids = mechsAtRisk(attack);
  const bodies = ids.map((id) => mechOf(scene.state, id));
  const [walk, branches] = begin(ids, bodies, scene.pack.numbers.shot, attack.reroll, mostBranches);
  const aftermath = aftermathOf(scene, attack);
  const atRisk = mechsAtRisk({ volleys: attack.volleys.slice(1) });
  const done = ids.filter((id) => !atRisk.includes(id));
  const left = follow(walk, present(attack.volleys[0], 'volley'), branches, done, aftermath);
  if (!left) return null;
  const seconds = aftermath ? bySecondVolley(walk, left, aftermath, done) : [];
  return seconds.every(([volley, group]) => follow(walk, volley, group, atRisk))
    ? { mechs: walk.odds, margin: null }
    : null;
}
