import { memo, memoByIdentity } from '../../../engine/core/memo';
import type { Fitted } from '../../../engine/ironsprue/build/assemble';
import type { Mech } from '../../../engine/ironsprue/model/state';
import { byLocation, type Emblem, type Location } from '../../../engine/ironsprue/pack/build';

/** Which drawing goes in each slot: null for a part not yet chosen. A two-handed item is in one hand, and the other is null. */
export interface Look {
  chassis: string | null;
  head: string | null;
  rightArm: string | null;
  leftArm: string | null;
  legs: string | null;
  back: string | null;
  rightHand: string | null;
  leftHand: string | null;
  twoHanded: boolean;
  paint?: string;
  emblem?: Emblem;
}

/** How worn a part is drawn. */
export type Wear = 'whole' | 'damaged' | 'lost';
export type WearByPart = Partial<Record<Location, Wear>>;

const drawingOf = (item?: { id: string; drawing?: string }): string | null => item?.drawing ?? item?.id ?? null;

export const lookOf = memoByIdentity(({ parts, gear, paint, emblem }: Fitted): Look => ({
  chassis: drawingOf(parts.core),
  head: drawingOf(parts.head),
  rightArm: drawingOf(parts.rightArm),
  leftArm: drawingOf(parts.leftArm),
  legs: drawingOf(parts.legs),
  back: drawingOf(parts.back),
  rightHand: drawingOf(gear.rightHand?.item),
  leftHand: drawingOf(gear.leftHand?.item),
  twoHanded: gear.rightHand?.item.hands === 2 || gear.leftHand?.item.hands === 2,
  paint,
  emblem,
}));

const wears = new Map<string, WearByPart>();

/** A part looks damaged at two thirds of its Durability or less. Equal wear is one object, so figures are not redrawn. */
export function wearOf({ spec, durability, status }: Mech): WearByPart {
  const wear = byLocation((part): Wear => {
    if (durability[part] === 0 || (part === 'core' && status === 'destroyed')) return 'lost';
    return durability[part] * 3 <= spec.parts[part].durability * 2 ? 'damaged' : 'whole';
  });
  return memo(wears, Object.values(wear).join(), () => wear);
}
