import type { ReactNode } from 'react';
import type { Hazard } from '../../../../engine/overcharge/board/mapSchema';
import { outlineOf } from '../../../../ui/board/terrain/hexes';
import { INK } from '../../../../ui/ink/palette';
import { type FloorProps, stamped } from './Floors';

/** Where each sign goes. A worse hazard has more of them, on a deeper floor. */
const SIGNS = { minor: ['0 0'], major: ['-9 3', '9-3'], extreme: ['-13 7', '0-10', '13 7'] };

const LOOKS = {
  energy: {
    floors: { minor: '#f0f3b4', major: '#dfe968', extreme: '#b7d62c' },
    sign: 'm3-12l-10 14h6l-2 10l10-14h-6Z',
    fill: '#fffdf6',
  },
  kinetic: {
    floors: { minor: '#f3d9dc', major: '#e6adb8', extreme: '#d47f95' },
    sign: 'm-9 8l2-12l4 7l3-14l3 14l4-7l2 12Z',
    fill: '#d5d9dd',
  },
};

/** O11. Bolts for energy and spikes for kinetic, inside warning tape. */
export function Hazards({ hexes, hazard }: FloorProps & { hazard: Pick<Hazard, 'type' | 'severity'> }): ReactNode {
  if (hexes.length === 0) return null;
  const { floors, sign, fill } = LOOKS[hazard.type];
  const border = outlineOf(hexes);
  const signs = SIGNS[hazard.severity].map((at) => stamped(hexes, `m${at}${sign}`)).join('');
  return (
    <>
      <path d={border} fill={floors[hazard.severity]} stroke="#f2c230" strokeWidth={3.5} />
      <path d={border} stroke={INK} strokeWidth={3.5} strokeDasharray="4 4" strokeLinecap="butt" />
      <path d={signs} fill={fill} stroke={INK} strokeWidth={1.3} />
    </>
  );
}
