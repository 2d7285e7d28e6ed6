import { type ReactElement, useId } from 'react';
import { type Hex, neighbours } from '../../../../engine/core/hex';
import { centreOf } from '../layout';
import { between, line, moved, outline, polygon, segments } from './outline';
import { HIGH_WALL, INK, LOW_WALL } from './palette';
import type { Point } from '../../../../ui/board/geometry';

/** A high wall's top is drawn this far up the page from its hex, and its foot this far down. */
const RISE = 10;
const SINK = 5;

export function HighWalls({ hexes }: { hexes: readonly Hex[] }): ReactElement | null {
  const id = useId();
  if (hexes.length === 0) return null;
  const loops = outline(hexes, false);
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
      <pattern id={`${id}hatch`} width={7} height={7} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M0,0h7v7h-7Z" fill={HIGH_WALL.top} />
        <path d="M3.5,0v7" stroke={INK} strokeOpacity={0.4} strokeWidth={1.2} />
      </pattern>
      <clipPath id={`${id}top`}>
        <path d={top} />
      </clipPath>
      <path d={slab(9, SINK + 5) + slab(4, 0)} fill={INK} fillOpacity={0.2} />
      <path d={faces.lit} fill={HIGH_WALL.lit} stroke={INK} strokeWidth={1.4} />
      <path d={faces.shaded} fill={HIGH_WALL.shaded} stroke={INK} strokeWidth={1.4} />
      <g clipPath={`url(#${id}top)`}>
        <path d={top} fill={`url(#${id}hatch)`} stroke={INK} strokeWidth={13} />
        <path d={top} stroke={HIGH_WALL.line} strokeWidth={11} />
      </g>
      <path d={top} stroke={INK} strokeWidth={2} />
    </g>
  );
}

/** The runs of wall through one hex: to each joined neighbour, and on across the hex where the wall ends. */
function runs(hex: Hex, low: ReadonlySet<Hex>, high: ReadonlySet<Hex>): string {
  const centre = centreOf(hex);
  const joined = neighbours(hex).filter((other) => low.has(other));
  const [first] = joined;
  const apart = (other: Hex): boolean => first === undefined || !neighbours(first).includes(other);
  const anchor = joined.length > 1 ? undefined : neighbours(hex).find((other) => high.has(other) && apart(other));
  const ends: Point[] = joined.filter((other) => other > hex).map(centreOf);
  if (anchor !== undefined) ends.push(between(centre, centreOf(anchor), 0.7));
  const [only, second] = anchor === undefined ? joined : [...joined, anchor];
  if (only === undefined) return line(moved(centre, -19, 0), moved(centre, 19, 0));
  if (second === undefined) ends.push(between(centre, centreOf(only), -0.33));
  return ends.map((end) => line(centre, end)).join('');
}

export function LowWalls({ hexes, high }: { hexes: readonly Hex[]; high: readonly Hex[] }): ReactElement | null {
  if (hexes.length === 0) return null;
  const [lowSet, highSet] = [new Set(hexes), new Set(high)];
  const d = hexes.map((hex) => runs(hex, lowSet, highSet)).join('');
  return (
    <g>
      <path d={d} stroke={INK} strokeOpacity={0.18} strokeWidth={15} transform="translate(4 6)" />
      <path d={d} stroke={INK} strokeWidth={14} transform="translate(0 3)" />
      <path d={d} stroke={LOW_WALL.side} strokeWidth={11} transform="translate(0 3)" />
      <g transform="translate(0 -3)">
        <path d={d} stroke={INK} strokeWidth={14} />
        <path d={d} stroke={LOW_WALL.top} strokeWidth={11} />
        <path d={d} stroke={INK} strokeWidth={11} strokeLinecap="butt" strokeDasharray="1 17.5" strokeDashoffset={-9} />
      </g>
    </g>
  );
}
