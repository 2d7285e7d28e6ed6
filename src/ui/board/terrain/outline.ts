import { DIRECTIONS, type Hex, shifted } from '../../../engine/core/hex';
import { type Point, pointText } from '../geometry';
import { cornerOf, WHOLE_BOARD } from './hexes';

/** A point on a region's border, with the hexes to either side of it. */
export interface BorderPoint extends Point {
  inside: Hex;
  outside: Hex;
}

export const across = (hex: Hex, side: number): Hex => shifted(hex, DIRECTIONS[side % 6] ?? { q: 0, r: 0 });
export const moved = ({ x, y }: Point, dx: number, dy: number): Point => ({ x: x + dx, y: y + dy });
export const between = (a: Point, b: Point, share = 0.5): Point => moved(a, (b.x - a.x) * share, (b.y - a.y) * share);
export const gap = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

export const line = (...points: Point[]): string => `M${points.map(pointText).join('L')}`;
export const polygon = (points: readonly Point[]): string => `${line(...points)}Z`;

/**
 * A region's border as loops with the region on their right. They join the middles of the hex edges, so a row of hexes
 * has straight sides. They follow the edge of the map that `has` its hexes corner for corner.
 */
export function outline(hexes: Iterable<Hex>, has?: (hex: Hex) => boolean): BorderPoint[][] {
  return WHOLE_BOARD.bordersOf(hexes).map((loop) =>
    loop
      .flatMap(([inside, side]) => {
        const outside = across(inside, side);
        const [from, to] = [cornerOf(inside, side), cornerOf(inside, side + 1)];
        const points = has && !has(outside) ? [from, to] : [between(from, to)];
        return points.map((point) => ({ ...point, inside, outside }));
      })
      .filter((point, index, all) => index === 0 || gap(all[index - 1] ?? point, point) >= 1),
  );
}

/** Each point of a closed loop with the one after it. */
export function segments<T>(loop: readonly T[]): [T, T][] {
  return loop.map((point, index) => [point, loop[(index + 1) % loop.length] ?? point]);
}

/** A loop with its corners rounded off. */
export function softened(loop: readonly Point[]): string {
  const curves = segments(segments(loop)).map(([[before, corner], [, after]], index) => {
    const start = index === 0 ? `M${pointText(between(before, corner))}` : '';
    return `${start}Q${pointText(corner)} ${pointText(between(corner, after))}`;
  });
  return `${curves.join('')}Z`;
}

export const polar = (centre: Point, radius: number, angle: number): Point =>
  moved(centre, radius * Math.cos(angle), radius * Math.sin(angle));
