import { memoByIdentity } from '../../../engine/core/memo';
import { placedFaults } from '../../../engine/overcharge/pack/packFaults';

/** `placedFaults`, worked out once for each state of a pack. */
export const faultsOf = memoByIdentity(placedFaults);
