import { operationFaults } from '../../../../engine/campaign/operation/faults';
import type { Operation } from '../../../../engine/campaign/operation/operation';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import { memo } from '../../../../engine/core/memo';
import { placed, type PlacedFault } from '../../../../engine/core/packFaults';
import { valueAt } from '../../../../saves/packs/values';
import { faultsOf as tableFaults } from '../../../ironsprue/files/faults';
import { choicesAt } from './choices';
import { didYouMean } from './didYouMean';

/** No more are ever listed. */
export const MOST_LISTED = 300;

const UNSOUND_TABLE = [placed([], 'It cannot be checked until the pack for battles is sound.')];

const hinted = new WeakMap<object, PlacedFault[]>();

/** An operation's faults, each with what an unknown ID was likely meant to be. */
export function hintedFaults(pack: Pack, operation: Operation): PlacedFault[] {
  if (tableFaults(pack.table).length > 0) return UNSOUND_TABLE;
  const faults = operationFaults(pack, operation);
  return memo(hinted, faults, () =>
    faults.map(({ at, message }, place) => {
      const typed = place < MOST_LISTED && valueAt(operation, at);
      const hint = typeof typed === 'string' ? didYouMean(typed, choicesAt(pack, operation, at) ?? []) : '';
      return placed(at, message + hint);
    }),
  );
}
