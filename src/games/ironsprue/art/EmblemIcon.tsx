import type { ReactElement } from 'react';
import type { Emblem } from '../../../engine/ironsprue/pack/build';
import { DECAL_RADIUS, DECALS } from './mech/emblems';
import { Inked } from './mech/Inked';
import { PAINTED, PEN } from './mech/palette';

const REACH = DECAL_RADIUS + 1.5;

/** A pilot's decal, as large as its container lets it be. It is decoration: name it beside it. */
export function EmblemIcon({ emblem }: { emblem: Emblem }): ReactElement {
  return (
    <svg className="emblem-icon" viewBox={`${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`} aria-hidden {...PEN}>
      <Inked drawing={DECALS[emblem]} palette={PAINTED} />
    </svg>
  );
}
