import type { ReactElement } from 'react';
import { type Hex, neighbours } from '../../../../engine/core/hex';
import { Blocks } from '../../../../ui/board/terrain/Blocks';
import { centreOf } from '../../../../ui/board/terrain/hexes';
import { between, line, moved } from '../../../../ui/board/terrain/outline';
import { HIGH_WALL, INK, LOW_WALL } from './palette';
import type { Point } from '../../../../ui/board/geometry';

export function HighWalls({ hexes }: { hexes: readonly Hex[] }): ReactElement {
  return (
    <Blocks hexes={hexes} stone={HIGH_WALL} tile={7} turn={45}>
      <path d="M3.5,0v7" stroke={INK} strokeOpacity={0.4} strokeWidth={1.2} />
    </Blocks>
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
