import { packAdvice } from '../../../engine/ironsprue/build/packAdvice';
import type { PlacedFault } from '../../../engine/ironsprue/build/packFaults';
import { memo } from '../../../engine/core/memo';
import type { Pack } from '../../../engine/ironsprue/pack/pack';

const advice = new WeakMap<Pack, PlacedFault[]>();

/** `packAdvice`, worked out once for each state of a pack. */
export const adviceOn = (pack: Pack): PlacedFault[] => memo(advice, pack, () => packAdvice(pack));
