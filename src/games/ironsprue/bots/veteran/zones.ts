import type { Hex } from '../../../../engine/core/hex';
import { speed } from '../../../../engine/ironsprue/mech/stats';
import { alliesOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { NO_WAY, walksOf } from './walks';
import type { Judge } from './worth';

/** What a mech in a hex can still score, or deny, in a zone. It is `waiting` if it will move before the next scoring. */
function claims(judge: Judge, mech: Mech, waiting: boolean): (zone: number, hex: Hex) => number {
  const { numbers } = judge.pack;
  const { toZones } = walksOf(judge, mech);
  const scorings = Math.max(1, numbers.game.rounds - Math.max(1, judge.state.round) + 1);
  const stride = judge.weights.pace * Math.max(1, speed(mech, numbers));
  return (zone, hex) => {
    const away = toZones[zone]?.[hex] ?? NO_WAY;
    const missed =
      away === 0 ? 0 : waiting ? (away / stride) * judge.weights.outside : judge.weights.outside + away / stride;
    return numbers.game.zonePoints * Math.max(0, scorings - missed);
  };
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
  const claim = claims(judge, mech, !mech.acted);
  return walksOf(judge, mech).toZones.map((_, zone) => claim(zone, mech.hex));
}

/** I4. What the zones will give a team as it stands. Holding one and denying one are both a point's swing. */
export const zoneOutlook = (judge: Judge, team: readonly Mech[]): number =>
  shareOut(
    team.map((mech) => wantsOf(judge, mech)),
    0,
  );

/** What a mech adds to its team's outlook by ending in a hex. Allies keep the zones that they are better placed for. */
export function zoneWorth(judge: Judge, mech: Mech, waiting = false): (hex: Hex) => number {
  const wants = alliesOf(judge.state, mech).map((ally) => wantsOf(judge, ally));
  const unhindered = shareOut(wants, 0);
  const crowding = walksOf(judge, mech).toZones.map((_, zone) => unhindered - shareOut(wants, 1 << zone));
  const claim = claims(judge, mech, waiting);
  return (hex) => {
    let best = 0;
    for (let zone = 0; zone < crowding.length; zone++) best = Math.max(best, claim(zone, hex) - (crowding[zone] ?? 0));
    return best;
  };
}
