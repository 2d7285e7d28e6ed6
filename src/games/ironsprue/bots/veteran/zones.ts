import type { Hex } from '../../../../engine/core/hex';
import { speed } from '../../../../engine/ironsprue/mech/stats';
import { alliesOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { NO_WAY, walksOf } from './walks';
import { WEIGHTS } from './weights';

/** What a mech in a hex can still score, or deny, in a zone. It is `waiting` if it will move before the next scoring. */
function claims(scene: Scene, mech: Mech, waiting: boolean): (zone: number, hex: Hex) => number {
  const { numbers } = scene.pack;
  const { toZones } = walksOf(scene, mech);
  const scorings = Math.max(1, numbers.game.rounds - Math.max(1, scene.state.round) + 1);
  const stride = WEIGHTS.pace * Math.max(1, speed(mech, numbers));
  return (zone, hex) => {
    const away = toZones[zone]?.[hex] ?? NO_WAY;
    const missed = away === 0 ? 0 : waiting ? (away / stride) * WEIGHTS.outside : WEIGHTS.outside + away / stride;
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

function wantsOf(scene: Scene, mech: Mech): number[] {
  const claim = claims(scene, mech, !mech.acted);
  return walksOf(scene, mech).toZones.map((_, zone) => claim(zone, mech.hex));
}

/** I4. What the zones will give a team as it stands. Holding one and denying one are both a point's swing. */
export const zoneOutlook = (scene: Scene, team: readonly Mech[]): number =>
  shareOut(
    team.map((mech) => wantsOf(scene, mech)),
    0,
  );

/** What a mech adds to its team's outlook by ending in a hex. Allies keep the zones that they are better placed for. */
export function zoneWorth(scene: Scene, mech: Mech, waiting = false): (hex: Hex) => number {
  const wants = alliesOf(scene.state, mech).map((ally) => wantsOf(scene, ally));
  const unhindered = shareOut(wants, 0);
  const crowding = walksOf(scene, mech).toZones.map((_, zone) => unhindered - shareOut(wants, 1 << zone));
  const claim = claims(scene, mech, waiting);
  return (hex) => {
    let best = 0;
    for (let zone = 0; zone < crowding.length; zone++) best = Math.max(best, claim(zone, hex) - (crowding[zone] ?? 0));
    return best;
  };
}
