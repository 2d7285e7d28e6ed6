import { distance, type Square } from '../../core/square';
import { mechRefusal } from '../attack/targeting';
import { battleOf, unitOf } from '../model/state';
import { heatLeft, isStanding, type Unit } from '../model/unit';
import { itemOf } from '../pack/lookup';
import type { Seat } from '../pack/terms';
import type { Scene } from '../scene';
import { type Arm, armOf, turretArm } from '../unit/systems';

/** A character on Overwatch who could still take the shot. */
export interface Watch {
  unit: Unit;
  seat: Seat;
  arm: Arm;
}

/** An Overwatch names its weapon openly, so this asks the stat block only after a harpoon, and holds for the players' view too. */
function watchingArm(scene: Scene, unit: Unit, seat: Seat, id: string): Arm | undefined {
  if (unit.harpoons.some(({ system }) => system !== null)) return armOf(scene, unit, seat, id);
  const turret = seat === 'pilot' ? turretArm(scene, unit) : null;
  if (turret?.weapon.id === id) return turret;
  return { weapon: itemOf(scene.pack, 'weapons', id), from: unit.square, turret: false };
}

/** T8, T15. The watches that a mech's move could set off, in the order that they would react. */
export function watchesOn(scene: Scene, mover: Unit): Watch[] {
  const watches: Watch[] = [];
  for (const id of battleOf(scene.state).ranking) {
    const unit = unitOf(scene.state, id);
    if (unit.side === mover.side || !isStanding(unit)) continue;
    for (const seat of unit.spec.seats) {
      const { overwatch, reacted } = unit[seat];
      const arm = overwatch !== null && !reacted && watchingArm(scene, unit, seat, overwatch);
      if (arm && arm.weapon.heat <= heatLeft(unit)) watches.push({ unit, seat, arm });
    }
  }
  return watches;
}

/** T15. Whether the mover is shot at on a square, having just entered the Range from `last` or being about to leave it for `next`. */
export function setsOff(
  scene: Scene,
  { unit, arm }: Watch,
  mover: Unit,
  [last, at, next]: readonly [Square | null, Square, Square | null],
): boolean {
  const isOutside = (square: Square | null): boolean =>
    square !== null && distance(arm.from, square) > arm.weapon.range;
  return !isOutside(at) && (isOutside(last) || isOutside(next)) && !mechRefusal(scene, unit, arm, mover, at);
}

/** T12, T16. A mech that is knocked prone or held goes no further, though one in the air must still come down. */
export const canGoOn = (unit: Unit): boolean => isStanding(unit) && !unit.prone && !unit.held;

/** Who may shoot at the moving mech where it now is. */
export function nextWatch(scene: Scene): Watch | null {
  const { move } = battleOf(scene.state);
  if (!move) return null;
  const mover = unitOf(scene.state, move.unit);
  if (!isStanding(mover)) return null;
  const next = canGoOn(mover) ? (move.route[0] ?? null) : null;
  return (
    watchesOn(scene, mover).find(
      (watch) =>
        !move.passed.some(({ unit, seat }) => unit === watch.unit.id && seat === watch.seat) &&
        setsOff(scene, watch, mover, [move.last, mover.square, next]),
    ) ?? null
  );
}
