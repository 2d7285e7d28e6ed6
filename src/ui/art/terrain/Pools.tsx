import { type ReactElement, useId } from 'react';
import type { Hex } from '../../../engine/board/hex';
import { centreOf, pointText } from '../../board/layout';
import { moved, outline, polar, polygon, scatter, softened } from './outline';
import { SLAG, WATER } from './palette';

function ripples(hex: Hex): string {
  const start = moved(centreOf(hex), -16 + 8 * scatter(hex, 1), -7 + 10 * scatter(hex, 2));
  const second = scatter(hex, 3) < 0.45 ? `M${pointText(moved(start, 9, 8))}q4,4 8,0q4,4 8,0` : '';
  return `M${pointText(start)}q4,4 8,0q4,4 8,0q4,4 8,0${second}`;
}

export function Water({ hexes }: { hexes: readonly Hex[] }): ReactElement | null {
  const id = useId();
  if (hexes.length === 0) return null;
  const shore = outline(hexes).map(polygon).join('');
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

/** Four plates of crust, with the melt showing between them. */
function crust(hex: Hex): string {
  const turn = scatter(hex, 1) * Math.PI;
  return [0, 1, 2, 3]
    .map((plate) => {
      const centre = polar(centreOf(hex), 12.5, turn + (plate * Math.PI) / 2);
      const corners = [0, 1, 2, 3, 4].map((corner) =>
        polar(centre, 5.5 + 4.5 * scatter(hex, plate * 5 + corner), turn + plate + corner * 0.4 * Math.PI),
      );
      return polygon(corners);
    })
    .join('');
}

export function Slag({ hexes }: { hexes: readonly Hex[] }): ReactElement | null {
  if (hexes.length === 0) return null;
  const plates = hexes.map(crust).join('');
  return (
    <g>
      <path d={outline(hexes).map(softened).join('')} fill={SLAG.fill} stroke={SLAG.line} strokeWidth={1.5} />
      <path d={plates} stroke={SLAG.melt} strokeWidth={5} />
      <path d={plates} fill={SLAG.crust} stroke={SLAG.line} strokeWidth={0.9} />
    </g>
  );
}
