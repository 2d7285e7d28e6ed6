import { opponent, type Side } from '../../../../engine/core/sides';
import { startingHull } from '../../../../engine/ironsprue/build/assemble';
import { hull } from '../../../../engine/ironsprue/mech/stats';
import { battleOf, isAlive, teamOf } from '../../../../engine/ironsprue/model/lookup';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import { armamentOf } from './firepower';
import { gameOf, scheduleOf } from './schedule';
import type { Weights } from './weights';
import { type Judge, judging, type Stakes } from './worth';
import { zoneOutlook } from './zones';
import { playsForScore } from '../../../../engine/ironsprue/battle/goals';

/*
 * Who is winning. The numbers here were fitted to the results of bot games, with the kits and with random builds.
 */

/** What a mech will still bring its side, in kills: from this much when whole, to as much against it when all but dead. */
const HEALTH = 1.1;
/** The points that each point of firepower will still bring. */
const FIREPOWER = 0.15;
/** Both count for less when fewer rounds than this are left. */
const FADING = 3;
/** The share of the last scoring, as it looks now, that comes true. */
const LAST_SCORING = 0.7;
/** The lead that makes the odds e to 1: at the end, and more for each round to come. */
const DOUBT = { last: 0.65, round: 0.42 };
/** The points for a kill and for every zone, together, in the games that `DOUBT` was fitted to. */
const USUAL_POINTS = 6;
/** However near the end, a kill is taken to move the odds by no more than this, as a logarithm. */
const MOST_SWING = 2;

/*
 * These two stand in for `Math.tanh` and `Math.exp`, whose last digits differ between browsers.
 */

/** The chance of winning less that of losing. */
const edge = (lead: number, doubt: number): number => lead / Math.sqrt(lead * lead + 3 * doubt * doubt);
const grown = (rate: number): number => rate + Math.sqrt(1 + rate * rate);

/**
 * About the `chance` that a side will win, from the score, the state of the mechs and the time that is left, and the
 * `doubt`, in points, that its lead is measured against.
 */
export function standingOf(judge: Judge, side: Side): { chance: number; doubt: number } {
  const { state } = judge;
  const { rounds, killPoints } = gameOf(judge);
  let [material, standing, waiting] = [0, 0, 0];
  for (const mech of state.mechs) {
    if (!isAlive(mech)) continue;
    const health = mech.durability.core / mech.spec.parts.core.durability + hull(mech) / startingHull(mech.spec) - 1;
    const worth = HEALTH * killPoints * health + FIREPOWER * armamentOf(judge, mech).firepower;
    material += mech.side === side ? worth : -worth;
    standing++;
    if (!mech.acted) waiting++;
  }
  const left = Math.max(0, rounds - state.round) + waiting / Math.max(1, standing);
  const points = (of: Side): number =>
    state.score[of] + (state.round < rounds ? 0 : LAST_SCORING * zoneOutlook(judge, teamOf(state, of).filter(isAlive)));
  const atStake = Math.max(1, killPoints + scheduleOf(judge).usual * boardIn(judge).zones.length) / USUAL_POINTS;
  const lead = points(side) - points(opponent(side)) + material * Math.min(1, left / FADING);
  const doubt = atStake * (DOUBT.last + DOUBT.round * left);
  return { chance: (1 + edge(lead, doubt)) / 2, doubt };
}

/** L3. Where only deaths can win the battle for one side, its own mechs are a means to that, for both sides. */
function goalStakes({ state }: Scene, { reckless }: Weights): Stakes {
  const { kind } = battleOf(state).setup.goal;
  if (kind === 'hold') return [1, 1];
  return kind === 'destroy' ? [reckless, 1] : [1, reckless];
}

/**
 * The scene as a side that wants to win judges it. Ahead, losing a mech costs it more of its chance than destroying one
 * adds, so it guards its own. Behind, the reverse holds, so it gambles. Both grow as the end nears.
 */
export function judgingFor(scene: Scene, weights: Weights, side: Side): Judge {
  const plain = judging(scene, weights);
  if (scene.state.phase !== 'round') return plain;
  if (!playsForScore(scene.state)) return judging(scene, weights, goalStakes(scene, weights));
  const { chance, doubt } = standingOf(plain, side);
  const swing = Math.min(MOST_SWING, Math.max(1, scene.pack.numbers.game.killPoints) / doubt);
  const tilt = (2 * chance - 1) * swing;
  const own = weights.selfish * grown(tilt * (tilt > 0 ? weights.guarding : weights.gambling));
  const theirs = grown(-tilt * (tilt > 0 ? weights.sparing : weights.hunting));
  return judging(scene, weights, side === 0 ? [own, theirs] : [theirs, own]);
}
