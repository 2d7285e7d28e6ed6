import type { ReactNode } from 'react';
import type { Hex } from '../../../engine/core/hex';
import { Region } from '../../../ui/board/Region';

/** A dotted outline for each Boost, fainter after the first. */
export const BoostedReach = ({ far }: { far: Hex[][] }): ReactNode =>
  far.map((cells, before) => (
    <g key={before} opacity={before === 0 ? 1 : 0.45}>
      <Region cells={cells} look="far" />
    </g>
  ));
