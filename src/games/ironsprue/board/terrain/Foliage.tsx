import type { ReactElement } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { centreOf } from '../../../../ui/board/terrain/hexes';
import { type Point, pointText } from '../../../../ui/board/geometry';
import { moved, outline, polar, softened } from '../../../../ui/board/terrain/outline';
import { scatter } from '../../../../ui/board/scatter';
import { FOLIAGE, INK } from './palette';

const LOBES = 8;

/** Where each tree of a hex stands, from the back to the front. */
const TREES = [
  { x: 1, y: -12, radius: 12 },
  { x: -12, y: 5, radius: 11 },
  { x: 11, y: 9, radius: 12.5 },
];

function crown(centre: Point, radius: number, turn: number): string {
  const at = (lobe: number): string => pointText(polar(centre, radius, turn + (lobe * 2 * Math.PI) / LOBES));
  const bulge = (radius * 0.43).toFixed(1);
  return `M${at(0)}${Array.from({ length: LOBES }, (_, lobe) => `A${bulge},${bulge} 0 0 1 ${at(lobe + 1)}`).join('')}Z`;
}

function crowns(hexes: readonly Hex[], tree: (typeof TREES)[number], scale: number, shift: number): string {
  return hexes
    .map((hex) => {
      const vary = (salt: number): number => scatter(hex, tree.x + salt) * 4 - 2;
      const centre = moved(centreOf(hex), tree.x + vary(1) + shift, tree.y + vary(2) + shift);
      return crown(centre, (tree.radius + vary(3) * 0.7) * scale, vary(4));
    })
    .join('');
}

export function foliage(hexes: readonly Hex[]): ReactElement | null {
  if (hexes.length === 0) return null;
  return (
    <g>
      <path d={outline(hexes).map(softened).join('')} fill={FOLIAGE.floor} fillOpacity={0.3} />
      <path d={TREES.map((tree) => crowns(hexes, tree, 1, 3.5)).join('')} fill={INK} fillOpacity={0.18} />
      {TREES.map((tree) => (
        <g key={tree.x}>
          <path d={crowns(hexes, tree, 1, 0)} fill={FOLIAGE.shaded} stroke={FOLIAGE.line} strokeWidth={1.2} />
          <path d={crowns(hexes, tree, 0.62, -2)} fill={FOLIAGE.lit} />
        </g>
      ))}
    </g>
  );
}
