import type { Cell, Geometry, Point } from './geometry';

/** A request to bring cells into view; none means the whole board. Each new object is a new request. */
export interface Framing {
  cells: readonly Cell[];
  /** Stay put if they are all in view already. */
  ifHidden?: boolean;
  /** The largest scale to show them at. */
  closest?: number;
  /** The smallest. If they do not all fit at that, the first is kept in view. */
  furthest?: number;
}

/** The board is scaled by `k`, and its corner put at `x` and `y` in the frame. */
export interface Transform {
  x: number;
  y: number;
  k: number;
}

export const inFrame = ({ x, y, k }: Transform, point: Point): [number, number] => [x + k * point.x, y + k * point.y];

/** Where the board lies, and how large its frame is. */
export interface BoardView {
  transform: Transform;
  width: number;
  height: number;
}

/** A strip along the top of the frame that is kept clear for a caption of two lines. */
export const HEADROOM = 52;

function boxAround({ centreOf, width, height }: Geometry, cells: readonly Cell[], margin: number): [Point, Point] {
  const farCorner = { x: width, y: height };
  if (cells.length === 0) return [{ x: 0, y: 0 }, farCorner];
  const xs = cells.map((cell) => centreOf(cell).x);
  const ys = cells.map((cell) => centreOf(cell).y);
  return [
    { x: Math.min(...xs) - margin, y: Math.min(...ys) - margin },
    { x: Math.max(...xs) + margin, y: Math.max(...ys) + margin },
  ];
}

/** The transform that meets a request, showing no more empty frame than it must. */
export function fitted(geometry: Geometry, { cells, closest = 1, furthest = 0 }: Framing, frame: BoardView): Transform {
  const [from, to] = boxAround(geometry, cells, 60);
  const [width, height] = [frame.width, frame.height - HEADROOM];
  const whole = Math.min(width / geometry.width, height / geometry.height);
  const scale = Math.max(whole, furthest, Math.min(closest, width / (to.x - from.x), height / (to.y - from.y)));
  const place = (view: number, board: number, middle: number): number =>
    board * scale <= view
      ? (view - board * scale) / 2
      : Math.min(0, Math.max(view - board * scale, view / 2 - middle * scale));
  const [first] = cells;
  const middle = (axis: 'x' | 'y', view: number): number => {
    const centre = (from[axis] + to[axis]) / 2;
    if (first === undefined || to[axis] - from[axis] <= view / scale + 1) return centre;
    const [kept, slack] = [geometry.centreOf(first)[axis], view / scale / 4];
    return Math.max(kept - slack, Math.min(kept + slack, centre));
  };
  return {
    x: place(width, geometry.width, middle('x', width)),
    y: HEADROOM + place(height, geometry.height, middle('y', height)),
    k: scale,
  };
}

export function shows(geometry: Geometry, cells: readonly Cell[], { transform, width, height }: BoardView): boolean {
  return boxAround(geometry, cells, 30)
    .map((corner) => inFrame(transform, corner))
    .every(([x, y]) => x >= 0 && y >= HEADROOM && x <= width && y <= height);
}

/** The least pan, in board pixels, that brings a point well into view. */
export function panToward(point: Point, { transform, width, height }: BoardView): [right: number, down: number] {
  const [x, y] = inFrame(transform, point);
  const short = (at: number, least: number, most: number): number =>
    (Math.max(least, Math.min(most, at)) - at) / transform.k;
  const edge = 60 * transform.k;
  return [short(x, edge, width - edge), short(y, HEADROOM + edge, height - edge)];
}
