import type { Hex } from '../../../../engine/core/hex';
import { speed } from '../../../../engine/ironsprue/mech/stats';
import { alliesOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { gameOf, type Schedule, scheduleOf } from './schedule';
import { NO_WAY, type WalkCosts, walksOf } from './walks';
import type { Judge } from './worth';
import { goalGround, type Ground } from './goals';
import { playsForScore } from '../../../../engine/ironsprue/battle/goals';
import { sum } from '../../../../engine/core/sum';

/** The share of a round's points that each round's walk costs, even to a zone that will not open until later. */
const DAWDLING = 0.1;
/** Of two zones that are about as good, the nearer is the goal: by this many points for each MP. */
const NEARER = 0.01;

/** What a mech can still score, or deny, in each zone. It is `waiting` if it will move before the next scoring. */
class Claims {
  readonly toZones: readonly WalkCosts[];
  private readonly left: Schedule['left'];
  /** The scorings that it misses by being outside a zone at all, and for each MP of the way there. */
  private readonly outside: number;
  private readonly perMp: number;
  private readonly dawdling: number;

  constructor(judge: Judge, mech: Mech, waiting: boolean) {
    const { weights } = judge;
    const { numbers } = judge.pack;
    const { left, usual } = scheduleOf(judge);
    this.toZones = walksOf(judge, mech).toZones;
    this.left = left;
    this.outside = waiting ? 0 : judge.state.round >= gameOf(judge).rounds ? 1 : weights.outside;
    this.perMp = (waiting ? weights.lagging : 1) / (weights.pace * Math.max(1, speed(mech, numbers)));
    this.dawdling = DAWDLING * usual;
  }

  /** Its claim on a zone from so many MP away. */
  from(zone: number, away: number): number {
    const left = this.left[zone] as readonly number[];
    const all = left[0] as number;
    if (away <= 0) return all;
    const missed = this.outside + away * this.perMp;
    const whole = missed | 0;
    if (whole + 1 >= left.length) return 0;
    const before = left[whole] as number;
    const claim = before - (missed - whole) * (before - (left[whole + 1] as number));
    return Math.min(claim, all - missed * this.dawdling);
  }

  away(zone: number, hex: Hex): number {
    return (this.toZones[zone] as WalkCosts)[hex] as number;
  }
}

/** The most that mechs can claim between them, a zone each, out of those not in the bits of `taken`. */
function shareOut(wants: readonly (readonly number[])[], taken: number, from = 0): number {
  const own = wants[from];
  if (!own) return 0;
  let best = shareOut(wants, taken, from + 1);
  for (let zone = 0; zone < own.length; zone++) {
    if (!(taken & (1 << zone)))
      best = Math.max(best, (own[zone] ?? 0) + shareOut(wants, taken | (1 << zone), from + 1));
  }
  return best;
}

function wantsOf(judge: Judge, mech: Mech): number[] {
  const claims = new Claims(judge, mech, !mech.acted);
  return claims.toZones.map((_, zone) => claims.from(zone, claims.away(zone, mech.hex)));
}

/** I4. What the zones will give a team as it stands. Holding one and denying one are both a point's swing. */
export const zoneOutlook = (judge: Judge, team: readonly Mech[]): number =>
  shareOut(
    team.map((mech) => wantsOf(judge, mech)),
    0,
  );

/** What a mech adds to its team's outlook by ending in a hex. Allies keep the zones that they are better placed for. */
class ZoneWorth implements Ground {
  private readonly claims: Claims;
  private readonly crowding: number[];

  constructor(judge: Judge, mech: Mech, waiting: boolean) {
    const wants = alliesOf(judge.state, mech).map((ally) => wantsOf(judge, ally));
    const unhindered = shareOut(wants, 0);
    this.claims = new Claims(judge, mech, waiting);
    this.crowding = this.claims.toZones.map(
      (_, zone) => judge.weights.yielding * (unhindered - shareOut(wants, 1 << zone)),
    );
  }

  at(hex: Hex): number {
    let best = 0;
    for (let zone = 0; zone < this.crowding.length; zone++) {
      const worth = this.claims.from(zone, this.claims.away(zone, hex)) - (this.crowding[zone] as number);
      if (worth > best) best = worth;
    }
    return best;
  }

  /** The MP from a hex to the zone that is most worth making for with so many, or `NO_WAY` if none is. */
  toGoal(hex: Hex, mp: number): number {
    let [best, walk] = [0, NO_WAY];
    this.crowding.forEach((crowding, zone) => {
      const away = this.claims.away(zone, hex);
      const worth = this.claims.from(zone, away - mp) - crowding - away * NEARER;
      if (worth > best) [best, walk] = [worth, away];
    });
    return walk;
  }
}

/** Where a mech should be, for the zones or for a battle's goal. It is `waiting` if it has yet to move this round. */
export const groundOf = (judge: Judge, mech: Mech, waiting = false): Ground =>
  playsForScore(judge.state) ? new ZoneWorth(judge, mech, waiting) : goalGround(judge, mech, waiting);

/** What a team's places are worth as it stands, for the zones or for a battle's goal. */
export const groundOutlook = (judge: Judge, team: readonly Mech[]): number =>
  playsForScore(judge.state)
    ? zoneOutlook(judge, team)
    : sum(team.map((mech) => goalGround(judge, mech, !mech.acted).at(mech.hex)));
