import { distance, isLineClear, type Square, SQUARE_COUNT } from '../../../../engine/core/square';
import { modulesOf } from '../../../../engine/tandem/unit/systems';
import { gunDamage, sees } from './danger';
import type { Fighter, Outlook } from './outlook';

/** A line of fire between a friend and an enemy, and what the side would gain by blocking it. */
interface Lane {
  from: Square;
  to: Square;
  worth: number;
}

/** T20. Smoke is worth the enemy's fire that it stops, less the side's own, until somebody walks round it. */
export function lanesOf({ scene, friends, foes, roundsLeft }: Outlook): Lane[] {
  const fire = (gunner: Fighter, target: Fighter): number => {
    const [from, to] = [gunner.unit.square, target.unit.square];
    const gap = distance(from, to);
    if (gap <= 1 || !sees(scene, gunner, from, to)) return 0;
    if (modulesOf(scene.pack, gunner.unit, 'seeThroughSmoke').length > 0) return 0;
    return target.perPoint * (gunDamage(scene, gunner, 'pilot', gap) + gunDamage(scene, gunner, 'operator', gap));
  };
  return friends.flatMap((friend) =>
    foes.map((foe) => ({
      from: friend.unit.square,
      to: foe.unit.square,
      worth: -Math.min(1.3, roundsLeft) * (fire(foe, friend) / friends.length + fire(friend, foe) / foes.length),
    })),
  );
}

export function smokeWorth(lanes: readonly Lane[], squares: readonly Square[]): number {
  const smoke = new Uint8Array(SQUARE_COUNT);
  for (const square of squares) smoke[square] = 1;
  const isBlocked = ({ from, to }: Lane): boolean =>
    smoke[from] === 1 || smoke[to] === 1 || !isLineClear(from, to, smoke);
  return lanes.reduce((total, lane) => (isBlocked(lane) ? total + lane.worth : total), 0);
}
