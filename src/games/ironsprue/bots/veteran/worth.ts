import { hasCritical, shrugsOff } from '../../../../engine/ironsprue/mech/stats';
import { activationOf, isAlive } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { atLocation, type Location, LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { type Armament, armamentOf } from './firepower';
import type { Blows } from './odds';
import { gameOf, pointsAt, scheduleOf } from './schedule';
import type { Weights } from './weights';
import { goalShare } from './goals';
import { exitCount } from '../../../../engine/ironsprue/battle/goals';

/** What harm to one whole part is worth to the other side. */
export interface PartWorth {
  part: Location;
  left: number;
  /** The share of hits that strike it. */
  struck: number;
  perPoint: number;
  breaking: number;
  critical: number;
}

export interface Appraisal {
  armament: Armament;
  /** Its activations still to come, the one in progress aside. */
  rounds: number;
  /** What destroying it is worth. */
  whole: number;
  core: PartWorth;
  /** The parts that are whole, the Core among them. */
  parts: PartWorth[];
}

const isWaiting = ({ state }: Scene, mech: Mech): boolean => !mech.acted && !activationOf(state, mech);

const roundsLeft = (scene: Scene, mech: Mech): number =>
  Math.max(0, gameOf(scene).rounds - Math.max(1, scene.state.round)) + Number(isWaiting(scene, mech));

const isLast = ({ state }: Scene, mech: Mech): boolean =>
  !state.mechs.some((other) => other.side === mech.side && other.id !== mech.id && isAlive(other));

/** The points that its zone will give, if it has acted and so will be there unless it is destroyed or thrown out. */
export const anchorOf = (scene: Scene, mech: Mech): number => (mech.acted ? pointsAt(scene, mech.hex) : 0);

function appraise(judge: Judge, mech: Mech): Appraisal {
  const { weights } = judge;
  const { killPoints } = gameOf(judge);
  const armament = armamentOf(judge, mech);
  const stake = judge.stakes[mech.side];
  const rounds = roundsLeft(judge, mech);
  const horizon = weights.horizon + (isWaiting(judge, mech) ? weights.tempo : 0);
  const ahead = Math.min(rounds, horizon);
  const share = goalShare(judge, mech);
  const besides =
    (isLast(judge, mech) ? weights.lastMech : 0) + weights.anchor * anchorOf(judge, mech) + weights.keyMech * share;
  const whole =
    stake *
    (killPoints +
      besides +
      ahead * (weights.holding * scheduleOf(judge).usual + weights.firepower * armament.firepower));
  // Damage that kills nothing counts for less as the time to finish the job runs out.
  const wearing = weights.wearing * Math.min(1, (rounds + weights.lastChance) / weights.finishing);
  const full = mech.spec.parts.core.durability;
  const worn = 1 - mech.durability.core / full;
  const core: PartWorth = {
    part: 'core',
    left: mech.durability.core,
    struck: armament.struck.core,
    // The last points of a Core count for more than the first, which is what focuses fire.
    perPoint: (whole * wearing * (1 + weights.focus * (worn - 0.5))) / full,
    breaking: whole * (1 - wearing),
    critical: hasCritical(mech, 'core') ? 0 : ahead * weights.heat,
  };
  const parts = [core];
  // The parts of a mech that is nearly dead have little left to do.
  const serving = stake * Math.min(rounds, horizon * (1 - weights.frailty * worn));
  for (const part of LOCATIONS) {
    const left = atLocation(mech.durability, part);
    if (part === 'core' || left <= 0) continue;
    const struck = atLocation(armament.struck, part);
    const own =
      part === 'legs'
        ? weights.legs * (share > 0 && exitCount(judge.state) ? weights.laming : 1)
        : part === 'head'
          ? weights.head
          : atLocation(armament.useful, part)
            ? weights.utility
            : 0;
    const use = serving * (own + weights.arming * atLocation(armament.carried, part));
    const total = use + weights.baring * struck * wearing * whole;
    parts.push({
      part,
      left,
      struck,
      perPoint: (total * weights.wearingPart) / atLocation<{ durability: number }>(mech.spec.parts, part).durability,
      breaking: total * (1 - weights.wearingPart),
      critical: hasCritical(mech, part) || shrugsOff(mech, part) ? 0 : weights.critical * use,
    });
  }
  return { armament, rounds, whole, core, parts };
}

export type Stakes = readonly [number, number];

/** A scene whose mechs are each appraised once. It is good for one decision. */
export interface Judge extends Scene {
  weights: Weights;
  /** How much more than their plain worth each side's mechs count for. */
  stakes: Stakes;
  appraisals: (Appraisal | undefined)[];
}

export const judging = ({ pack, state }: Scene, weights: Weights, stakes: Stakes = [1, 1]): Judge => ({
  pack,
  state,
  weights,
  stakes,
  appraisals: [],
});

export const appraisalOf = (judge: Judge, mech: Mech): Appraisal =>
  (judge.appraisals[mech.id] ??= appraise(judge, mech));

export const partWorth = ({ parts, core }: Appraisal, part: Location): PartWorth =>
  parts.find((each) => each.part === part) ?? core;

/** E10. What ending a part's critical effect is worth. */
export const mendingWorth = (judge: Judge, mech: Mech, part: Location): number =>
  partWorth(appraise(judge, { ...mech, criticals: [] }), part).critical;

/** F6. The worth of blows that land on a part, with what goes through to the Core. */
export function blowsWorth({ core }: Appraisal, part: PartWorth, blows: Blows): number {
  const taken = blows.meanUpTo(part.left);
  const breaks = blows.atLeast(part.left);
  const own = part.perPoint * taken + part.breaking * breaks + part.critical * blows.critical * (1 - breaks);
  if (part === core || breaks === 0) return own;
  const lethal = part.left + core.left;
  return own + core.perPoint * (blows.meanUpTo(lethal) - taken) + core.breaking * blows.atLeast(lethal);
}

/** The worth of so many tries at a part, each landing by a `chance` below 1. */
export function triesWorth(target: Appraisal, part: PartWorth, blow: Blows, tries: number, chance: number): number {
  let odds = 1;
  for (let tried = 0; tried < tries; tried++) odds *= 1 - chance;
  let worth = 0;
  for (let landed = 1, blows = blow; ; landed++, blows = blows.next) {
    odds *= ((tries - landed + 1) / landed) * (chance / (1 - chance));
    worth += odds * blowsWorth(target, part, blows);
    if (landed >= tries) return worth;
  }
}
