import { colOf, type Hex, hexAt, neighbours, rowOf } from '../../core/hex';
import { memo, memoByIdentity } from '../../core/memo';
import { footprintAt, type Shape } from './footprint';
import type { Board } from './map';
import { type Site, siteOf, standingOf } from './site';
import { hexesApart } from './space';

export const hexOf = ({ column, row }: { column: number; row: number }): Hex => hexAt(column, row);

export const placeAt = (hex: Hex): { column: number; row: number } => ({ column: colOf(hex), row: rowOf(hex) });

export const shapeOf = (size: number, flipped = false): Shape => ({ spec: { size }, flipped });

/** O34. Where a half turn of the map takes a hex. Only with an even number of rows do neighbours stay neighbours. */
export const twinOf = ({ columns, rows }: Board, hex: Hex): Hex =>
  hexAt(columns - 1 - colOf(hex), rows - 1 - rowOf(hex));

/** Nothing here asks about sight. */
const ANY_SIGHT = { eyeHeight: 1, wallHeight: 1 };

/** As a battle begins, with every door shut. */
export const shutSite = memoByIdentity((board: Board): Site => siteOf(board, ANY_SIGHT, []));
const openSite = memoByIdentity((board: Board): Site => siteOf(board, ANY_SIGHT, [...board.things.keys()]));

/** O6, O7. Where a shape can walk to from some hexes, however long it takes, through any door. */
export function walkedFrom(board: Board, shape: Shape, start: readonly Hex[]): Set<Hex> {
  const { fits, level } = standingOf(openSite(board), shape);
  const stride = Math.max(1, shape.spec.size);
  const reached = new Set(start.filter((hex) => fits[hex]));
  for (const from of reached) {
    for (const to of neighbours(from)) if (fits[to] && (level[to] ?? 0) - (level[from] ?? 0) <= stride) reached.add(to);
  }
  return reached;
}

const grounds = new WeakMap<Board, Map<number, ReadonlySet<Hex>>>();

/** Where a pilot can get to from the first end without flying: in a mech of up to this Size, and then on foot. */
export function groundOf(board: Board, largest: number): ReadonlySet<Hex> {
  const bySize = memo(grounds, board, () => new Map<number, ReadonlySet<Hex>>());
  return memo(bySize, largest, () => {
    const ridden = Array.from({ length: largest + 1 }, (_, size) => shapeOf(size)).flatMap((shape) =>
      [...walkedFrom(board, shape, board.ends[0])].flatMap((hex) => footprintAt(shape, hex)),
    );
    return walkedFrom(board, shapeOf(0), ridden);
  });
}

/** O23. Whether someone on this ground can be on a hex or the next. */
export const isWithinReach = ({ height }: Board, ground: ReadonlySet<Hex>, hex: Hex): boolean =>
  [hex, ...neighbours(hex)].some((each) => ground.has(each) && Math.abs((height[each] ?? 0) - (height[hex] ?? 0)) <= 1);

/** O6. The hexes that so many of one shape fill when each is put as near to an end as it can be. Null if they do not fit. */
export function deployed(board: Board, shape: Shape, end: 0 | 1, count: number, taken: readonly Hex[]): Hex[] | null {
  const { fits } = standingOf(shutSite(board), shape);
  const places = board.hexes
    .filter((hex) => fits[hex])
    .map((hex) => ({ hexes: footprintAt(shape, hex), gap: hexesApart(board.ends[end], [hex]) }))
    .sort((a, b) => a.gap - b.gap);
  const [barred, filled] = [new Set(taken), [] as Hex[]];
  for (let placed = 0; placed < count; placed++) {
    const place = places.find(({ hexes }) => hexes.every((hex) => !barred.has(hex)));
    if (!place) return null;
    for (const hex of place.hexes) barred.add(hex);
    filled.push(...place.hexes);
  }
  return filled;
}
