import type { ReactElement } from 'react';
import { distance, type Hex, neighbours } from '../../../engine/core/hex';
import { INK } from '../../ink/palette';
import { centreOf, type Land } from './hexes';
import { moved, polygon } from './outline';

/** The fewest hexes between two numerals on one plateau. */
const SPACING = 7;

function plateaus(land: Land): Hex[][] {
  const left = new Set(land.hexes);
  const found: Hex[][] = [];
  for (const first of left) {
    const plateau = [first];
    left.delete(first);
    for (const hex of plateau) {
      const level = neighbours(hex).filter((other) => land.levelOf(other) === land.levelOf(hex));
      plateau.push(...level.filter((other) => left.delete(other)));
    }
    found.push(plateau);
  }
  return found;
}

/** Bare hexes, by choice clear of the zones and well inside their plateau. */
function spots(bare: readonly Hex[], zoned: ReadonlySet<Hex>, plateau: readonly Hex[]): Hex[] {
  const own = new Set(plateau);
  const room = (hex: Hex): number =>
    neighbours(hex).filter((other) => own.has(other)).length - (zoned.has(hex) ? 6 : 0);
  const chosen: Hex[] = [];
  for (const hex of plateau.filter((hex) => bare.includes(hex)).sort((a, b) => room(b) - room(a))) {
    if (chosen.every((other) => distance(hex, other) >= SPACING)) chosen.push(hex);
  }
  return chosen;
}

/** Spot heights, on `bare` hexes. A level board has none. */
export function levelMarks(land: Land, bare: readonly Hex[], zoned: ReadonlySet<Hex>): ReactElement | null {
  const all = plateaus(land);
  if (all.length === 1) return null;
  const marks = all
    .flatMap((plateau) => spots(bare, zoned, plateau))
    .map((hex) => ({ hex, level: land.levelOf(hex), at: centreOf(hex) }));
  const peaks = marks.map(({ at }) => polygon([moved(at, -11, 6), moved(at, -6.5, -2), moved(at, -2, 6)]));
  return (
    <g fill={INK} fillOpacity={0.6} fontFamily="'Barlow Condensed', sans-serif" fontSize={20} fontWeight={600}>
      <path d={peaks.join('')} />
      {marks.map(({ hex, level, at }) => (
        <text key={hex} x={at.x + 1} y={at.y + 6.5}>
          {level}
        </text>
      ))}
    </g>
  );
}
