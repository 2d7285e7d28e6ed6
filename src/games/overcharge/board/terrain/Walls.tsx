import type { ReactNode } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { Blocks } from '../../../../ui/board/terrain/Blocks';
import { INK } from '../../../../ui/ink/palette';
import { ARMOUR, BRICK } from './palette';

/** O8. Pale brick. */
export function BasicWalls({ hexes }: { hexes: readonly Hex[] }): ReactNode {
  return (
    <Blocks hexes={hexes} stone={BRICK} tile={16}>
      <path d="M0 4H16M0 12H16M4 4V12M12 0V4M12 12V16" stroke={BRICK.shaded} strokeWidth={1.1} />
    </Blocks>
  );
}

/** O8. Dark, riveted plate. */
export function ReinforcedWalls({ hexes }: { hexes: readonly Hex[] }): ReactNode {
  return (
    <Blocks hexes={hexes} stone={ARMOUR} tile={14} turn={45}>
      <path d="M0 .5H14M.5 0V14" stroke={INK} strokeWidth={1.2} />
      <circle cx={7.5} cy={7.5} r={1.7} fill={ARMOUR.line} />
    </Blocks>
  );
}
