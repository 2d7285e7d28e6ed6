import type { Hex } from '../../core/hex';
import { settle } from '../attack/aftermath';
import { roomFor } from '../board/space';
import type { Move } from '../model/battle';
import { unitOf } from '../model/state';
import type { Unit } from '../model/unit';
import { emit, type Play, type Scene } from '../scene';
import { turnIn } from '../turn/current';
import { canFly, crash } from './falling';
import { hexesEntered, meetHazard } from './hazards';
import { type Movement, priceOf } from './price';
import { isUnderWay, nextStretch } from './reactions';
import { gaitOf, routeCost, routeRefusal } from './steps';

export function beginMove(play: Play, unit: Unit, movement: Movement): void {
  const { speed } = priceOf(play, unit, movement);
  const way =
    movement.type === 'walk'
      ? { route: movement.route, altitude: null }
      : { route: [movement.hex], altitude: movement.altitude };
  emit(play, { type: 'moveBegan', unit: unit.id, ...way, speed });
}

/** The next stretch of a move, or null if a Reaction or a hazard has put it out of reach. */
export function stretchAhead(scene: Scene, unit: Unit, move: Move): Hex[] | null {
  if (!isUnderWay(unit, move) || move.route.length === 0) return null;
  const stretch = nextStretch(scene, unit, move);
  const isOpen =
    move.altitude === null
      ? !routeRefusal(scene, unit, stretch) && routeCost(gaitOf(scene, unit), unit.hex, stretch) <= turnIn(scene).speed
      : canFly(scene, unit) && stretch.every(roomFor(scene, unit));
  return isOpen ? stretch : null;
}

/** Moves the unit, and returns how far that makes it fall. */
export function takeStretch(play: Play, unit: Unit, { altitude }: Move, stretch: Hex[]): number {
  const from = unit.hex;
  const hex = stretch.at(-1) ?? from;
  if (altitude !== null) {
    const { cost, heading } = priceOf(play, unit, { type: 'fly', hex, altitude });
    emit(play, { type: 'flew', unit: unit.id, from, hex, altitude, cost, heading });
    return 0;
  }
  const gait = gaitOf(play, unit);
  emit(play, { type: 'stepped', unit: unit.id, route: stretch, cost: routeCost(gait, from, stretch) });
  return gait.fall(stretch.at(-2) ?? from, hex);
}

/** Goes on with a move that nobody is waiting to interrupt. The Speed of one that is halted is kept. */
export function advanceMove(play: Play, move: Move): void {
  const unit = unitOf(play.state, move.unit);
  const stretch = stretchAhead(play, unit, move);
  if (!stretch) return emit(play, { type: 'moveEnded', unit: unit.id, halted: move.route.length > 0 });
  const entered = move.altitude === null ? hexesEntered(unit, unit.hex, stretch) : undefined;
  const fall = takeStretch(play, unit, move, stretch);
  if (fall > 0) crash(play, unit, fall, null);
  meetHazard(play, unit, entered);
  settle(play, null);
}
