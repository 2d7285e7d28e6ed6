import type { ReactNode } from 'react';
import type { Square } from '../../../../engine/core/square';
import { type Point, pointText } from '../../../../ui/board/geometry';
import { squareBorders, squareOutline } from '../../../../ui/board/squareGeometry';
import { INK } from '../../../../ui/ink/palette';
import { slab, type Stamp, stamped } from './stamp';

export interface Patch {
  squares: readonly Square[];
}

const WALL_HEIGHT = 15;

/** A wall's roof is its outline with every edge that faces the viewer raised. Such an edge runs leftward. */
function roofOf(squares: readonly Square[], inset: number): string {
  const raised = (corner: Point, index: number, loop: Point[]): Point => {
    const faces = (loop.at(index - 1)?.x ?? 0) > corner.x || (loop[(index + 1) % loop.length]?.x ?? 0) < corner.x;
    return faces ? { x: corner.x, y: corner.y - WALL_HEIGHT } : corner;
  };
  return squareBorders(squares, inset)
    .map((loop) => `M${loop.map(raised).map(pointText).join('L')}Z`)
    .join('');
}

const RIBS = [-20, -12, -4, 4, 12, 20].map((right): Stamp => [right, 16, 'v9']);
const HATCH: Stamp[] = [-12, -4, 4, 12].map((right) => [right, -16, 'v17']);

export function Walls({ squares }: Patch): ReactNode {
  const outline = squareOutline(squares);
  return (
    <>
      <path d={outline} fill={INK} opacity={0.16} transform="translate(5 4)" />
      <path d={outline} fill="#34494d" stroke={INK} strokeWidth={2} />
      <path d={stamped(squares, RIBS)} stroke="#5b7679" strokeWidth={2} />
      <path d={roofOf(squares, 0)} fill="#668584" stroke={INK} strokeWidth={2} />
      <path d={roofOf(squares, 5)} stroke="#a3bcb7" strokeWidth={1.5} />
      <path d={stamped(squares, HATCH)} stroke="#4f6c6d" strokeWidth={2.5} />
    </>
  );
}

const BAG = slab(17, 13, 5);
const COURSES: Stamp[][] = [
  [-25.5, -8.5, 8.5].map((right) => [right, 7, BAG]),
  [-25.5, -8.5, 8.5].map((right) => [right, -3, BAG]),
  [-17, 0].map((right) => [right, -14, BAG]),
];
const SACKING = ['#b39f70', '#cdba8a', '#e3d4a9'];

/** Sandbags. */
export function LowCover({ squares }: Patch): ReactNode {
  return (
    <>
      <path d={stamped(squares, [[-23, 4, slab(51, 20, 7)]])} fill={INK} opacity={0.16} />
      {COURSES.map((course, level) => (
        <path key={level} d={stamped(squares, course)} fill={SACKING[level]} stroke={INK} strokeWidth={1.5} />
      ))}
    </>
  );
}

const STONES: Stamp[] = [
  [-19, -7, 'l3-10l10-2l5 7l-4 7z'],
  [2, 15, 'l1-9l9-5l8 6l-2 9z'],
  [7, -12, 'l5-6l7 3l-2 6z'],
  [-18, 15, 'l2-7l8 1l2 6z'],
];
const FACETS: Stamp[] = [
  [-19, -7, 'l11-3l7-2l-4 7z'],
  [2, 15, 'l10-4l8-4l-2 9z'],
];
const CHIPS: Stamp[] = [
  [-3, 2, 'h2'],
  [17, -3, 'h1'],
  [-14, 1, 'h1'],
  [-2, 19, 'h1'],
];

export function Rubble({ squares }: Patch): ReactNode {
  return (
    <>
      <path d={squareOutline(squares, 5)} fill="#cbc5b6" stroke="#cbc5b6" strokeWidth={7} />
      <path d={stamped(squares, STONES, 3)} fill="#ece9df" stroke="#55524c" strokeWidth={1.3} />
      <path d={stamped(squares, FACETS, 3)} fill="#a39d90" stroke="#55524c" strokeWidth={1} />
      <path d={stamped(squares, CHIPS, 3)} stroke="#6f6b62" strokeWidth={2.2} />
    </>
  );
}

const BUSHES = [
  [-22, -2],
  [-2, 4],
  [-17, 21],
] as const;
const BUSH = 'l-2-9l5 2l0-10l6 5l4-9l4 9l6-5l-1 10l5-2l-3 9z';
const STEMS = 'm12 0v-11m0 9l-5-6m5 6l5-6';

export function Thicket({ squares }: Patch): ReactNode {
  const each = (path: string, index: number): string =>
    stamped(squares, [[...(BUSHES[index] ?? BUSHES[0]), path]], 2.5);
  return (
    <>
      <path d={squareOutline(squares, 5)} fill="#ccd7ac" stroke="#ccd7ac" strokeWidth={7} />
      {['#9db577', '#aabf80', '#b5c788'].map((fill, index) => (
        <path key={fill} d={each(BUSH, index) + each(STEMS, index)} fill={fill} stroke="#5d7545" strokeWidth={1.1} />
      ))}
    </>
  );
}
