import type { Drawing, Shape, Vertex } from './shapes';
import { sum } from '../../engine/core/sum';
import { memoByIdentity } from '../../engine/core/memo';

/** The handle length that makes a cubic curve a quarter circle. */
const KAPPA = 0.5523;
const SHADOW: Vertex = [0.8, 0.6];
const DEEPEST_SHADE = 3.6;
const THINNEST_SHADED = 1.5;
const HALF_LINE = 0.5;

function corners<T>(points: readonly Vertex[], at: (before: Vertex, corner: Vertex, after: Vertex) => T): T[] {
  return points.map((corner, index) =>
    at(points.at(index - 1) ?? corner, corner, points[(index + 1) % points.length] ?? corner),
  );
}

function distance(from: Vertex, to: Vertex): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
}

/** Positive when the points run clockwise. */
function area(points: readonly Vertex[]): number {
  return sum(corners(points, ([x0, y0], [x1, y1]) => x0 * y1 - x1 * y0)) / 2;
}

function clockwise(points: readonly Vertex[]): readonly Vertex[] {
  return area(points) < 0 ? points.toReversed() : points;
}

function written([x, y]: Vertex): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

/** Path data. Closed paths all run clockwise, so that several joined together fill as their union. */
export const pathOf = memoByIdentity(({ tone, points, round }: Shape): string => {
  if (tone === 'line') return `M${points.map(written).join('L')}`;
  if (round === 0) return `M${clockwise(points).map(written).join('L')}Z`;
  const curves = corners(clockwise(points), (before, corner, after) => {
    const towards = (end: Vertex, share: number): string => {
      const part = Math.min(round / distance(corner, end), 0.5) * share;
      return written([corner[0] + (end[0] - corner[0]) * part, corner[1] + (end[1] - corner[1]) * part]);
    };
    return `${towards(before, 1)}C${towards(before, 1 - KAPPA)} ${towards(after, 1 - KAPPA)} ${towards(after, 1)}`;
  });
  return `M${curves.join('L')}Z`;
});

export const silhouetteOf = memoByIdentity((drawing: Drawing): string =>
  drawing
    .filter(({ tone }) => tone !== 'line' && tone !== 'ink')
    .map(pathOf)
    .join(''),
);

/** What is left of a plate when its edges facing away from the light are shaded; null if it is too small to shade. */
export function litFaceOf(shape: Shape): string | null {
  const points = clockwise(shape.points);
  const thickness = area(points) / sum(corners(points, distance));
  if (thickness < THINNEST_SHADED) return null;
  const depth = Math.min(thickness * 0.75, DEEPEST_SHADE);
  const edge = (from: Vertex, to: Vertex): [x: number, y: number, inset: number] => {
    const x = (to[1] - from[1]) / distance(from, to);
    const y = (from[0] - to[0]) / distance(from, to);
    return [x, y, HALF_LINE + depth * Math.max(0, x * SHADOW[0] + y * SHADOW[1])];
  };
  const face = corners(points, (before, corner, after): Vertex => {
    const [ax, ay, a] = edge(before, corner);
    const [bx, by, b] = edge(corner, after);
    const bend = ax * by - ay * bx;
    const nearlyStraight = Math.abs(bend) < 0.3 && ax * bx + ay * by > 0;
    if (nearlyStraight) return [corner[0] - (ax * a + bx * b) / 2, corner[1] - (ay * a + by * b) / 2];
    return [corner[0] - (a * by - b * ay) / bend, corner[1] - (b * ax - a * bx) / bend];
  });
  return pathOf({ ...shape, points: face });
}
