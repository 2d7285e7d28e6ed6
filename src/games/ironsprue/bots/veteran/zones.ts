import type { Hex } from '../../../../engine/core/hex';
import { speed } from '../../../../engine/ironsprue/mech/stats';
import { alliesOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { type WalkCosts, walksOf } from './walks';
import type { Judge } from './worth';

/** What a mech can still score, or deny, in each zone. It is `waiting` if it will move before the next scoring. */
class Claims {
  readonly toZones: readonly WalkCosts[];
  /** The points to be had inside a zone, and those left once it is missed for now, less `perMp` on the way. */
  private readonly inside: number;
  private readonly outside: number;
  private readonly perMp: number;

  constructor(judge: Judge, mech: Mech, waiting: boolean) {
    const { weights } = judge;
    const { numbers } = judge.pack;
    const { zonePoints, rounds } = numbers.game;
    const scorings = Math.max(1, rounds - Math.max(1, judge.state.round) + 1);
    this.toZones = walksOf(judge, mech).toZones;
    this.inside = zonePoints * scorings;
    this.outside = zonePoints * (scorings - (waiting ? 0 : scorings === 1 ? 1 : weights.outside));
    this.perMp = (zonePoints * (waiting ? weights.lagging : 1)) / (weights.pace * Math.max(1, speed(mech, numbers)));
  }

  at(zone: number, hex: Hex): number {
    const away = (this.toZones[zone] as WalkCosts)[hex] as number;
    return away === 0 ? this.inside : Math.max(0, this.outside - away * this.perMp);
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
  return claims.toZones.map((_, zone) => claims.at(zone, mech.hex));
}

/** I4. What the zones will give a team as it stands. Holding one and denying one are both a point's swing. */
export const zoneOutlook = (judge: Judge, team: readonly Mech[]): number =>
  shareOut(
    team.map((mech) => wantsOf(judge, mech)),
    0,
  );

/** What a mech adds to its team's outlook by ending in a hex. Allies keep the zones that they are better placed for. */
export class ZoneWorth {
  private readonly claims: Claims;
  private readonly crowding: number[];

  constructor(judge: Judge, mech: Mech, waiting = false) {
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
      const worth = this.claims.at(zone, hex) - (this.crowding[zone] as number);
      if (worth > best) best = worth;
    }
    return best;
  }
}
