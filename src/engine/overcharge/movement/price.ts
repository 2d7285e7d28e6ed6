import { distance, type Hex, offsetBetween } from '../../core/hex';
import type { Turn } from '../model/battle';
import type { CommandOf } from '../model/commands';
import type { Unit } from '../model/unit';
import type { Scene } from '../scene';
import { turnIn } from '../turn/current';
import { speedOf } from '../unit/stats';
import { gaitOf, routeCost } from './steps';

export type Movement = CommandOf<'walk' | 'fly'>;

/** What a piece of movement takes from the turn. */
export interface MovePrice {
  cost: number;
  /** For the Moves that it needs. Infinity at Speed 0. */
  ap: number;
  /** The Speed in hand once they are taken, before the cost. */
  speed: number;
  heading: Turn['heading'];
}

/** O9. A flight from the ground to the ground goes one hex up on the way. */
export function flightCost({ hex: from, altitude: start }: Unit, hex: Hex, altitude: number): number {
  const hop = start === 0 && altitude === 0 ? 2 : 0;
  return distance(from, hex) + Math.abs(altitude - start) + hop;
}

/** O23. The Speed that a unit could still spend in its turn, with so many AP for Moves. */
export const speedFor = (scene: Scene, unit: Unit, ap = turnIn(scene).ap): number =>
  speedOf(scene, unit) === 0
    ? 0
    : turnIn(scene).speed + Math.floor(ap / scene.pack.numbers.costs.move) * speedOf(scene, unit);

/** O9, O23. Speed that is left from a flown Move is lost to a flight in another direction. */
export function priceOf(scene: Scene, unit: Unit, movement: Movement): MovePrice {
  const turn = turnIn(scene);
  let { heading, speed: left } = turn;
  const cost =
    movement.type === 'walk'
      ? routeCost(gaitOf(scene, unit), unit.hex, movement.route)
      : flightCost(unit, movement.hex, movement.altitude);
  if (movement.type === 'fly' && movement.hex !== unit.hex) {
    const { q, r } = offsetBetween(unit.hex, movement.hex);
    if (heading && (heading[0] * r !== heading[1] * q || heading[0] * q + heading[1] * r < 0)) left = 0;
    heading = [q, r];
  }
  const speed = speedOf(scene, unit);
  if (speed === 0) return { cost, ap: Infinity, speed, heading };
  const moves = Math.max(0, Math.ceil((cost - left) / speed));
  return { cost, ap: moves * scene.pack.numbers.costs.move, speed: left + moves * speed, heading };
}
