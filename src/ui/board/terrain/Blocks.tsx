import { type ReactElement, type ReactNode, useId } from 'react';
import type { Hex } from '../../../engine/core/hex';
import { INK } from '../../ink/palette';
import { moved, outline, polygon, segments } from './outline';

/** A wall's top is drawn this far up the page from its hex, and its foot this far down. */
const RISE = 10;
const SINK = 5;

interface BlocksProps {
  hexes: readonly Hex[];
  /** The colours of the top, of the faces, and of a coping if it has one. */
  stone: { top: string; lit: string; shaded: string; line?: string };
  /** The top is tiled with `children`, in squares of this side, turned by so many degrees. */
  tile: number;
  turn?: number;
  children: ReactNode;
}

/** Walls that fill their hexes. */
export function Blocks({ hexes, stone, tile, turn = 0, children }: BlocksProps): ReactElement | null {
  const id = useId();
  if (hexes.length === 0) return null;
  const loops = outline(hexes);
  const slab = (dx: number, dy: number): string =>
    loops.map((loop) => polygon(loop.map((point) => moved(point, dx, dy)))).join('');
  const faces = { lit: '', shaded: '' };
  for (const [from, to] of loops.flatMap(segments)) {
    if (to.x > from.x - 1) continue;
    const face = polygon([moved(from, 0, -RISE), moved(to, 0, -RISE), moved(to, 0, SINK), moved(from, 0, SINK)]);
    faces[to.y > from.y + 1 ? 'shaded' : 'lit'] += face;
  }
  const top = slab(0, -RISE);
  return (
    <g>
      <pattern
        id={`${id}hatch`}
        width={tile}
        height={tile}
        patternUnits="userSpaceOnUse"
        patternTransform={`rotate(${turn})`}
      >
        <rect width={tile} height={tile} fill={stone.top} />
        {children}
      </pattern>
      <clipPath id={`${id}top`}>
        <path d={top} />
      </clipPath>
      <path d={slab(9, SINK + 5) + slab(4, 0)} fill={INK} fillOpacity={0.2} />
      <path d={faces.lit} fill={stone.lit} stroke={INK} strokeWidth={1.4} />
      <path d={faces.shaded} fill={stone.shaded} stroke={INK} strokeWidth={1.4} />
      <g clipPath={`url(#${id}top)`}>
        <path d={top} fill={`url(#${id}hatch)`} stroke={stone.line && INK} strokeWidth={13} />
        <path d={top} stroke={stone.line} strokeWidth={11} />
      </g>
      <path d={top} stroke={INK} strokeWidth={2} />
    </g>
  );
}
