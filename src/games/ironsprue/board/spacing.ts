import { distance, type Hex, HEX_COUNT, rowOf, ROWS } from '../../../engine/core/hex';
import type { Point } from '../../../ui/board/geometry';
import { centreOf, HEX_RADIUS } from './layout';

/** How much further apart neighbours are drawn than their hexes lie. A token is much taller than a row. */
const SPREAD = { x: 0.24, y: 0.6 };
/** In pixels. No token leaves its own hex. */
const FURTHEST = 26;

/** A hex, and all those of `taken` that are joined to it through neighbours. */
function clumpOf(hex: Hex, taken: readonly Hex[]): Hex[] {
  const clump = new Set([hex]);
  for (const member of clump) for (const other of taken) if (distance(member, other) === 1) clump.add(other);
  return [...clump];
}

/** How far a token steps out from the middle of its clump, so that it hides no neighbour. Undefined if it stands alone. */
export function shiftOf(hex: Hex, taken: readonly Hex[]): Point | undefined {
  const centres = clumpOf(hex, taken).map(centreOf);
  const along = (axis: keyof Point): number => {
    const places = centres.map((centre) => centre[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    const half = (most - least) / 2;
    return (centreOf(hex)[axis] - least - half) * Math.min(SPREAD[axis], FURTHEST / half);
  };
  return centres.length > 1 ? { x: along('x'), y: along('y') } : undefined;
}

/** The first of `places` where a line of words lies on no token of `taken`, or else the one where it lies on fewest. */
export function clearPlace(places: [Point, ...Point[]], taken: readonly Hex[]): Point {
  const covered = (place: Point): number =>
    taken.filter((hex) => {
      const [{ x, y }, shift] = [centreOf(hex), shiftOf(hex, taken) ?? { x: 0, y: 0 }];
      return Math.abs(x + shift.x - place.x) < 80 && Math.abs(y + shift.y - 5 - place.y) < 56;
    }).length;
  return places.reduce((best, place) => (covered(place) < covered(best) ? place : best));
}

/** Where a range round a hex is named: on a clear edge, nearer the middle of the board if it can be. Undefined if none of its edges is on the board. */
export function rangeLabelPlace(hex: Hex, radius: number, taken: readonly Hex[]): Point | undefined {
  const [{ x, y }, first, last] = [centreOf(hex), centreOf(0), centreOf(HEX_COUNT - 1)];
  const down = (rowOf(hex) < ROWS / 2 ? 1 : -1) * HEX_RADIUS * (1.5 * radius + 0.3);
  const across = Math.sqrt(3) * HEX_RADIUS * radius;
  const [place, ...others] = [
    { x, y: y + down },
    { x, y: y - down },
    { x: x - across, y },
    { x: x + across, y },
  ].filter((each) => each.x >= first.x && each.x <= last.x && each.y >= first.y && each.y <= last.y);
  return place && clearPlace([place, ...others], taken);
}
