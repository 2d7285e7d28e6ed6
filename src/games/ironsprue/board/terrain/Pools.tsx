import { type ReactElement, useId } from 'react';
import { type Hex, isOnBoard } from '../../../../engine/core/hex';
import { centreOf, cornerOf } from '../../../../ui/board/terrain/hexes';
import { type Point, pointText } from '../../../../ui/board/geometry';
import { across, between, line, moved, outline, polar, polygon, softened } from '../../../../ui/board/terrain/outline';
import { scatter } from '../../../../ui/board/scatter';
import { SLAG, WATER } from './palette';

function ripples(hex: Hex): string {
  const start = moved(centreOf(hex), -16 + 8 * scatter(hex, 1), -7 + 10 * scatter(hex, 2));
  const second = scatter(hex, 3) < 0.45 ? `M${pointText(moved(start, 9, 8))}q4,6 8,0q4,6 8,0` : '';
  return `M${pointText(start)}q4,6 8,0q4,6 8,0q4,6 8,0${second}`;
}

export function Water({ hexes }: { hexes: readonly Hex[] }): ReactElement | null {
  const id = useId();
  if (hexes.length === 0) return null;
  const shore = outline(hexes, isOnBoard).map(polygon).join('');
  return (
    <g>
      <clipPath id={id}>
        <path d={shore} />
      </clipPath>
      <path d={shore} fill={WATER.fill} stroke={WATER.shallows} strokeWidth={12} clipPath={`url(#${id})`} />
      <path d={shore} stroke={WATER.line} strokeWidth={1.4} />
      <path d={hexes.map(ripples).join('')} stroke={WATER.line} strokeWidth={1.2} strokeOpacity={0.7} />
    </g>
  );
}

/** A crooked line from a hex's vent outward. */
function fissure(hex: Hex, salt: number, from: Point, to: Point): string {
  const kink = (share: number): Point =>
    polar(between(from, to, share), 3.5, scatter(hex, salt + share * 60) * 2 * Math.PI);
  return line(from, kink(0.35), kink(0.7), to);
}

/** The melt runs in veins from hex to hex, and finer cracks spread toward the bank. */
export function Slag({ hexes }: { hexes: readonly Hex[] }): ReactElement | null {
  if (hexes.length === 0) return null;
  const pool = new Set(hexes);
  let [veins, cracks] = ['', ''];
  for (const hex of hexes) {
    const vent = polar(centreOf(hex), 5, scatter(hex, 9) * 2 * Math.PI);
    for (let side = 0; side < 6; side++) {
      if (pool.has(across(hex, side))) {
        veins += fissure(hex, side, vent, between(cornerOf(hex, side), cornerOf(hex, side + 1)));
      } else if (side % 2 === hex % 2 || scatter(hex, side) < 0.4) {
        cracks += fissure(hex, side, vent, polar(centreOf(hex), 19, ((side + scatter(hex, side) / 2) * Math.PI) / 3));
      }
    }
  }
  return (
    <g>
      <path d={outline(hexes).map(softened).join('')} fill={SLAG.fill} stroke={SLAG.line} strokeWidth={1.5} />
      <path d={veins} stroke={SLAG.crust} strokeWidth={9} />
      <path d={cracks} stroke={SLAG.crust} strokeWidth={5} />
      <path d={veins} stroke={SLAG.melt} strokeWidth={3.6} />
      <path d={cracks} stroke={SLAG.melt} strokeWidth={2.1} />
    </g>
  );
}
