import { memo } from '../../../engine/core/memo';
import type { PlacedFault } from '../../../engine/core/packFaults';
import { placedFaults } from '../../../engine/ironsprue/build/packFaults';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { standardPack } from './standardPack';

const faults = new WeakMap<Pack, PlacedFault[]>([[standardPack, []]]);

/** `placedFaults`, worked out once for each state of a pack. */
export const faultsOf = (pack: Pack): PlacedFault[] => memo(faults, pack, () => placedFaults(pack));
