import type { Location } from '../../engine/pack/build';

/** Which drawing goes in each slot. A two-handed item is in one hand, and the other is null. */
export interface Look {
  chassis: string;
  head: string;
  rightArm: string;
  leftArm: string;
  legs: string;
  back: string;
  rightHand: string | null;
  leftHand: string | null;
  twoHanded: boolean;
  paint?: string;
}

/** How worn a part is drawn. */
export type Wear = 'whole' | 'damaged' | 'lost';
export type WearByPart = Partial<Record<Location, Wear>>;
