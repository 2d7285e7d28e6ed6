import { distance, type Hex, HEX_COUNT } from '../../core/hex';
import { battleOf, type State } from '../model/state';
import { isPresent, type Unit } from '../model/unit';
import { boardIn, type Scene } from '../scene';
import { footprintAt, footprintOf, type Shape } from './footprint';
import { siteIn, standingOf } from './site';

/** Some hexes at a height, which counts the ground's level and any altitude. */
export interface Spot {
  hexes: readonly Hex[];
  height: number;
}

export const levelAt = (scene: Scene, shape: Shape, hex: Hex): number =>
  standingOf(siteIn(scene), shape).level[hex] ?? 0;

/** Where a unit is, or would be on another hex. */
export const spotOf = (scene: Scene, unit: Unit, hex = unit.hex, altitude = unit.altitude): Spot => ({
  hexes: footprintAt(unit, hex),
  height: levelAt(scene, unit, hex) + altitude,
});

export const groundSpot = (scene: Scene, hex: Hex): Spot => ({ hexes: [hex], height: boardIn(scene).height[hex] ?? 0 });

export function hexesApart(a: readonly Hex[], b: readonly Hex[]): number {
  let least = Infinity;
  for (const from of a) for (const to of b) least = Math.min(least, distance(from, to));
  return least;
}

/** O6, O9. By the best pair of hexes, or the difference in height if that is greater. */
export const apart = (a: Spot, b: Spot): number =>
  Math.max(hexesApart(a.hexes, b.hexes), Math.abs(a.height - b.height));

export const unitsApart = (scene: Scene, a: Unit, b: Unit): number => apart(spotOf(scene, a), spotOf(scene, b));

export const unitAt = ({ units }: State, hex: Hex): Unit | undefined =>
  units.find((unit) => isPresent(unit) && footprintOf(unit).includes(hex));

const ALLY = 1;
export const ENEMY = 2;

/** Who else fills each hex, as `ALLY` or `ENEMY` of a unit. A flier keeps the hexes under it. */
export function occupancy({ units }: State, of: Pick<Unit, 'id' | 'side'>): Uint8Array {
  const filled = new Uint8Array(HEX_COUNT);
  for (const unit of units) {
    if (unit.id === of.id || !isPresent(unit)) continue;
    for (const hex of footprintOf(unit)) filled[hex] = unit.side === of.side ? ALLY : ENEMY;
  }
  return filled;
}

type Placed = Shape & Pick<Unit, 'id' | 'side'>;

/** O6. Tells whether a unit could stop on a hex: all of it fits, and on nobody else. */
export function roomFor(scene: Scene, unit: Placed): (hex: Hex) => boolean {
  const { fits } = standingOf(siteIn(scene), unit);
  const filled = occupancy(scene.state, unit);
  return (hex) => fits[hex] === 1 && footprintAt(unit, hex).every((each) => !filled[each]);
}

/** The nearest hex with room for a unit. Among equals it avoids a hazard, and then a change of level. */
export function nearestRoom(scene: Scene, unit: Placed, near: readonly Hex[]): Hex | null {
  const { hexes, hazards, height } = boardIn(scene);
  const hasRoom = roomFor(scene, unit);
  const level = height[near[0] ?? 0] ?? 0;
  let [best, least]: [Hex | null, number] = [null, Infinity];
  // A flipped unit looks in the opposite order, so that the two ends of a symmetric map fare alike.
  for (const hex of unit.flipped ? hexes.toReversed() : hexes) {
    const cost = 32 * hexesApart(near, [hex]) + (hazards[hex] ? 16 : 0) + Math.abs((height[hex] ?? 0) - level);
    if (cost < least && hasRoom(hex)) [best, least] = [hex, cost];
  }
  return best;
}

/** O6, O7. A wreck is rough terrain. */
export const isRough = (scene: Scene, hex: Hex): boolean =>
  boardIn(scene).terrain[hex] === 'rough' ||
  battleOf(scene.state).ground.wrecks.some(({ hexes }) => hexes.includes(hex));
