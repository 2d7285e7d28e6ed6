import { hasCritical, isWhole } from '../../../../engine/ironsprue/mech/stats';
import { activationOf, alliesOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { atLocation, type Location, LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { armamentOf } from './firepower';
import type { Blows } from './odds';
import type { Weights } from './weights';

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
  /** Its activations still to come, the one in progress aside. */
  rounds: number;
  /** What destroying it is worth. */
  whole: number;
  core: PartWorth;
  /** The parts that are whole, the Core among them. */
  parts: PartWorth[];
}

function roundsLeft({ pack, state }: Scene, mech: Mech): number {
  const waiting = !mech.acted && !activationOf(state, mech);
  return Math.max(0, pack.numbers.game.rounds - Math.max(1, state.round)) + Number(waiting);
}

function appraise(judge: Judge, mech: Mech): Appraisal {
  const { killPoints, zonePoints } = judge.pack.numbers.game;
  const { firepower, carried, useful, struck } = armamentOf(judge, mech);
  const rounds = roundsLeft(judge, mech);
  const ahead = Math.min(rounds, judge.weights.horizon);
  const last = alliesOf(judge.state, mech).length === 0 ? judge.weights.lastMech : 0;
  const whole = killPoints + last + ahead * (judge.weights.holding * zonePoints + judge.weights.firepower * firepower);
  // Damage that kills nothing counts for less as the time to finish the job runs out.
  const wearing = judge.weights.wearing * Math.min(1, (rounds + 0.6) / 3);

  const worthOf = (part: Location): PartWorth => {
    const [left, full] = [atLocation(mech.durability, part), mech.spec.parts[part].durability];
    const share = atLocation(struck, part);
    const own =
      part === 'legs'
        ? judge.weights.legs
        : part === 'head'
          ? judge.weights.head
          : useful[part]
            ? judge.weights.utility
            : 0;
    const use =
      ahead *
      (part === 'core'
        ? judge.weights.heat / judge.weights.critical
        : own + judge.weights.firepower * atLocation(carried, part));
    const total = part === 'core' ? whole : use + judge.weights.baring * share * wearing * whole;
    // The last points of a Core count for more than the first, which is what focuses fire.
    const spread = part === 'core' ? wearing * (1.25 - (0.5 * left) / full) : judge.weights.wearingPart;
    return {
      part,
      left,
      struck: share,
      perPoint: (total * spread) / full,
      breaking: total * (1 - (part === 'core' ? wearing : spread)),
      critical: hasCritical(mech, part) ? 0 : judge.weights.critical * use,
    };
  };
  const core = worthOf('core');
  const parts = [core];
  for (const part of LOCATIONS) if (part !== 'core' && isWhole(mech, part)) parts.push(worthOf(part));
  return { rounds, whole, core, parts };
}

/** A scene whose mechs are each appraised once. It is good for one decision. */
export interface Judge extends Scene {
  weights: Weights;
  appraisals: (Appraisal | undefined)[];
}

export const judging = ({ pack, state }: Scene, weights: Weights): Judge => ({ pack, state, weights, appraisals: [] });

export const appraisalOf = (judge: Judge, mech: Mech): Appraisal =>
  (judge.appraisals[mech.id] ??= appraise(judge, mech));

export const partWorth = ({ parts, core }: Appraisal, part: Location): PartWorth =>
  parts.find((each) => each.part === part) ?? core;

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
