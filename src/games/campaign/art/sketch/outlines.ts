import { scatter } from '../../../../ui/board/scatter';

export const rect = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;

/** A round-headed opening, by the middle of its sill. */
export const arch = (x: number, y: number, half: number, height: number): string =>
  `M${x - half} ${y}v${half - height}a${half} ${half} 0 0 1 ${2 * half} 0V${y}Z`;

export const times = (count: number, path: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => path(index)).join('');

/** A relative path, repeated at steady but irregular points of an area. */
export function strewn(count: number, path: string, [x, y, width, height]: [number, number, number, number]): string {
  const along = (index: number, salt: number, length: number): number =>
    Math.round(scatter(index + count, salt + y) * length);
  return times(count, (index) => `M${x + along(index, 1, width)} ${y + along(index, 2, height)}${path}`);
}

export const WHOLE = rect(-5, -5, 610, 210);
