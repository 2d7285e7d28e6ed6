import type { Mech } from '../../../engine/ironsprue/model/state';
import type { Location } from '../../../engine/ironsprue/pack/build';

/** Where each part's label goes: three rows on either side of the figure. */
export const PLACES: Record<Location, [right: boolean, row: number]> = {
  head: [false, 0],
  rightArm: [false, 1],
  core: [false, 2],
  back: [true, 0],
  leftArm: [true, 1],
  legs: [true, 2],
};

/** C7. The faces of the location die that name a part. */
export function band({ spec }: Mech, part: Location): string {
  const [first, last] = [spec.hitTable.indexOf(part) + 1, spec.hitTable.lastIndexOf(part) + 1];
  return first === last ? `${first}` : `${first}–${last}`;
}
