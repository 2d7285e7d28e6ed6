import type { ReactNode } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import type { Side } from '../../../../engine/core/sides';
import { pointText } from '../../../../ui/board/geometry';
import { scatter } from '../../../../ui/board/scatter';
import { centreOf, outlineOf } from '../../../../ui/board/terrain/hexes';
import { polar, polygon } from '../../../../ui/board/terrain/outline';
import { TEAM_COLOURS } from '../../../../ui/kit/TeamName';
import { EXIT, RUBBLE, TILES } from './palette';

export interface FloorProps {
  hexes: readonly Hex[];
}

/** One path for all the hexes, from a mark drawn in relative steps from a hex's centre. */
export const stamped = (hexes: readonly Hex[], mark: string): string =>
  hexes.map((hex) => `M${pointText(centreOf(hex))}${mark}`).join('');

function stones(hex: Hex): string {
  return [0, 1, 2, 3, 4]
    .map((stone) => {
      const at = polar(centreOf(hex), stone === 0 ? 2 : 17, (stone + scatter(hex, 7)) * (Math.PI / 2));
      const size = 3.5 + 4 * scatter(hex, stone);
      const corner = (each: number): number => (each + scatter(hex, stone * 5 + each) * 0.7) * 1.257;
      return polygon([0, 1, 2, 3, 4].map((each) => polar(at, size, corner(each))));
    })
    .join('');
}

export function Rough({ hexes }: FloorProps): ReactNode {
  if (hexes.length === 0) return null;
  const d = hexes.map(stones).join('');
  return (
    <>
      <path d={outlineOf(hexes)} fill={RUBBLE.floor} fillOpacity={0.55} />
      <path d={d} fill={RUBBLE.line} fillOpacity={0.55} transform="translate(1.5 2.5)" />
      <path d={d} fill={RUBBLE.stone} stroke={RUBBLE.line} strokeWidth={1.1} />
    </>
  );
}

export function Indoors({ hexes }: FloorProps): ReactNode {
  if (hexes.length === 0) return null;
  return (
    <>
      <path d={outlineOf(hexes)} fill={TILES.floor} stroke={TILES.line} strokeWidth={1.5} />
      <path
        d={stamped(hexes, 'l13.8-8v-16l-13.8-8l-13.8 8v16l13.8 8l13.8 8v16l-13.8 8l-13.8-8v-16Z')}
        fill={TILES.check}
      />
      <path
        d={stamped(hexes, 'm1-9h.1m-.5 4.5l-1.4 6.5l-4.4 7m4.4-7l4.8 3.2v4.4m-9.6-9.6l6.2-4.4l5.4 3.6')}
        stroke={TILES.line}
        strokeWidth={2.6}
        strokeOpacity={0.6}
      />
    </>
  );
}

export function Exits({ hexes }: FloorProps): ReactNode {
  if (hexes.length === 0) return null;
  return (
    <g stroke={EXIT.line}>
      <path d={outlineOf(hexes)} fill={EXIT.floor} strokeWidth={2.5} />
      <path d={stamped(hexes, 'm2-8v-5h-14v26h14v-5m-6-8h19m-6-6l6 6l-6 6')} strokeWidth={3} />
    </g>
  );
}

/** Rings for the first side, and squares for the second. */
export function Deployment({ hexes, side }: FloorProps & { side: Side }): ReactNode {
  if (hexes.length === 0) return null;
  const colour = TEAM_COLOURS[side];
  return (
    <g style={{ stroke: colour }} strokeOpacity={0.5} strokeWidth={1.6}>
      <path d={outlineOf(hexes)} style={{ fill: colour }} fillOpacity={0.11} strokeDasharray="7 5" />
      <path d={stamped(hexes, side === 0 ? 'm-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0' : 'm-4-4h8v8h-8Z')} />
    </g>
  );
}
