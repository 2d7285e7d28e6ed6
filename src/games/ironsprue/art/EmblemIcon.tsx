import type { ReactElement } from 'react';
import type { Emblem } from '../../../engine/ironsprue/pack/build';
import { DECAL_RADIUS, DECALS } from './mech/emblems';
import { Inked } from '../../../ui/ink/Inked';
import { PAINTED, PEN } from '../../../ui/ink/palette';

const REACH = DECAL_RADIUS + 1.5;

/** A pilot's decal, as large as its container lets it be. It is decoration: name it beside it. */
export function EmblemIcon({ emblem }: { emblem: Emblem }): ReactElement {
  return (
    <svg viewBox={`${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`} aria-hidden {...PEN}>
      <Inked drawing={DECALS[emblem]} palette={PAINTED} />
    </svg>
  );
}
