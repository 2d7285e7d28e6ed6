import { placedFaults } from '../../../engine/campaign/pack/faults';
import { memoByIdentity } from '../../../engine/core/memo';

/** `placedFaults`, worked out once for each state of a pack. */
export const faultsOf = memoByIdentity(placedFaults);
