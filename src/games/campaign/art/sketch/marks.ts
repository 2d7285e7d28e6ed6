import { INK } from '../../../../ui/ink/palette';
import type { Look } from '../../../ironsprue/art/look';

type Mark =
  | { kind: 'path'; d: string; fill?: string; stroke?: string; width: number; opacity?: number }
  | { kind: 'hatch'; d: string }
  | { kind: 'text'; text: string; x: number; y: number; size: number; fill: string }
  | { kind: 'mech'; look: Look; colour: string }
  | { kind: 'placed'; transform: string; scale: number; sketch: Sketch }
  | { kind: 'veiled'; colour: string; percent: number; lines: boolean; sketch: Sketch };

/** Marks from back to front. A place is 600 by 200, with all that matters between 100 and 500 across. */
export type Sketch = Mark | false | Sketch[];

/** A shape with an ink outline. */
export const ink = (fill: string, d: string): Sketch => ({ kind: 'path', d, fill, stroke: INK, width: 1 });

/** A shape with no outline. */
export const flat = (fill: string, d: string, opacity?: number): Sketch => ({
  kind: 'path',
  d,
  fill,
  width: 0,
  opacity,
});

export const line = (d: string, width = 0.6, stroke = INK): Sketch => ({ kind: 'path', d, stroke, width });

/** A thick coloured line with an ink outline. */
export const bar = (colour: string, d: string, width: number): Sketch => [line(d, width + 1.8), line(d, width, colour)];

export const hatch = (d: string): Sketch => ({ kind: 'hatch', d });

export const shadow = (d: string): Sketch => flat(INK, d, 0.18);

export const lettering = (fill: string, text: string, x: number, y: number, size: number): Sketch => ({
  kind: 'text',
  text,
  x,
  y,
  size,
  fill,
});

/** Moves a sketch's origin to a point, and turns it by degrees. A negative scale mirrors it. */
export function at(x: number, y: number, scale: number, sketch: Sketch, turn = 0): Sketch {
  const size = Math.abs(scale);
  return {
    kind: 'placed',
    transform: `translate(${x} ${y})rotate(${turn})scale(${scale} ${size})`,
    scale: size,
    sketch,
  };
}

/** Fades a sketch into the air, lines and all. */
export const haze = (colour: string, percent: number, ...sketch: Sketch[]): Sketch => ({
  kind: 'veiled',
  colour,
  percent,
  lines: true,
  sketch,
});

/** Darkens all of a sketch but its lamps and fires. */
export const dusk = (percent: number, ...sketch: Sketch[]): Sketch => ({
  kind: 'veiled',
  colour: '#252f55',
  percent,
  lines: false,
  sketch,
});

export const each = (count: number, draw: (index: number) => Sketch): Sketch =>
  Array.from({ length: count }, (_, index) => draw(index));
