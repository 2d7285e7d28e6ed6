import { columnOf, NO_SQUARE, rowOf, shifted, type Square, squareAt, STEPS } from '../../engine/core/square';
import { type Geometry, type Point, pointText } from './geometry';

/** The side of a square, in board pixels. */
export const SQUARE_SIZE = 56;
/** Room round the squares for their letters and numbers. */
const MARGIN = 28;

/** A square lies in the same place on a board of any size. */
export const squareCentre = (square: Square): Point => ({
  x: MARGIN + (columnOf(square) + 0.5) * SQUARE_SIZE,
  y: MARGIN + (rowOf(square) + 0.5) * SQUARE_SIZE,
});

const stepOf = (side: number): readonly [number, number] => STEPS[side % 4] ?? STEPS[0];

/** Where the edge that faces `STEPS[side]` ends, going clockwise. */
function cornerOf(square: Square, side: number, reach: number): Point {
  const { x, y } = squareCentre(square);
  const [right, down] = stepOf(side);
  return { x: x + (right - down) * reach, y: y + (down + right) * reach };
}

/** The border of a set of squares, as clockwise loops of its corners, drawn `inset` within it. */
export function squareBorders(squares: Iterable<Square>, inset = 0): Point[][] {
  const region = new Set(squares);
  region.delete(NO_SQUARE);
  const across = (square: Square, side: number): Square => shifted(square, ...stepOf(side));
  const walked = new Set<number>();
  const reach = SQUARE_SIZE / 2 - inset;

  function follow(start: Square, startSide: number): Point[] {
    const corners: Point[] = [];
    for (let [square, side] = [start, startSide]; !walked.has(square * 4 + side);) {
      walked.add(square * 4 + side);
      const ahead = across(square, side + 1);
      if (!region.has(ahead)) {
        corners.push(cornerOf(square, side, reach));
        side = (side + 1) % 4;
      } else if (region.has(across(ahead, side))) {
        corners.push(cornerOf(ahead, side + 3, reach));
        [square, side] = [across(ahead, side), (side + 3) % 4];
      } else square = ahead;
    }
    return corners;
  }

  return [...region]
    .flatMap((square) => [0, 1, 2, 3].map((side) => (region.has(across(square, side)) ? [] : follow(square, side))))
    .filter((loop) => loop.length > 0);
}

export const squareOutline = (squares: Iterable<Square>, inset = 0): string =>
  squareBorders(squares, inset)
    .map((loop) => `M${loop.map(pointText).join('L')}Z`)
    .join('');

/** A board whose cells are the engine's squares. */
export function squareGeometry(columns: number, rows: number): Geometry {
  const at = (column: number, row: number): Square | null =>
    column >= 0 && column < columns && row >= 0 && row < rows ? squareAt(column, row) : null;
  const along = (pixels: number): number => Math.floor((pixels - MARGIN) / SQUARE_SIZE);
  return {
    cellName: 'square',
    width: columns * SQUARE_SIZE + 2 * MARGIN,
    height: rows * SQUARE_SIZE + 2 * MARGIN,
    cellRadius: SQUARE_SIZE / 2,
    middle: squareAt(columns >> 1, rows >> 1),
    centreOf: squareCentre,
    cellUnder: ({ x, y }) => at(along(x), along(y)),
    outlineOf: (squares) => squareOutline(squares),
    neighbourOf: (square, [right, down]) => at(columnOf(square) + right, rowOf(square) + down),
  };
}
