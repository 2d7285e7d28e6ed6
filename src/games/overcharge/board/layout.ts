import { COLUMNS, type Hex } from '../../../engine/core/hex';
import { memoByIdentity } from '../../../engine/core/memo';
import { sum } from '../../../engine/core/sum';
import { footprintOf } from '../../../engine/overcharge/board/footprint';
import type { Board } from '../../../engine/overcharge/board/map';
import type { Unit } from '../../../engine/overcharge/model/unit';
import type { Point } from '../../../ui/board/geometry';
import { hexGeometry } from '../../../ui/board/hexGeometry';
import { centreOf } from '../../../ui/board/terrain/hexes';

export { centreOf, HEX_RADIUS, hexPath, outlineOf } from '../../../ui/board/terrain/hexes';

export const geometryOf = memoByIdentity(({ columns, rows }: Board) => hexGeometry(columns, rows, COLUMNS));

/** The centre of a footprint. */
export function middleOf(hexes: readonly Hex[]): Point {
  const centres = hexes.map(centreOf);
  return { x: sum(centres.map(({ x }) => x)) / hexes.length, y: sum(centres.map(({ y }) => y)) / hexes.length };
}

/** The order to draw tokens in: down the page, but the small over the large and fliers over all. */
export function backToFront(units: readonly Unit[]): Unit[] {
  const depth = (unit: Unit): number => middleOf(footprintOf(unit)).y;
  return units.toSorted(
    (a, b) => Math.sign(a.altitude) - Math.sign(b.altitude) || b.spec.size - a.spec.size || depth(a) - depth(b),
  );
}
