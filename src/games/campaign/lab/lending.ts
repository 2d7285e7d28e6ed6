import { operationFaults } from '../../../engine/campaign/operation/faults';
import type { Operation } from '../../../engine/campaign/operation/operation';
import type { Pack } from '../../../engine/campaign/pack/pack';
import { memo } from '../../../engine/core/memo';

const lent = new WeakMap<Pack, WeakMap<Operation, Pack>>();

/** The pack with another pack's operation added, if it lacks that one and can play it. */
export function withLent(pack: Pack, operation: Operation): Pack {
  if (pack.operations.some(({ id }) => id === operation.id)) return pack;
  const packs = memo(lent, pack, () => new WeakMap<Operation, Pack>());
  return memo(packs, operation, () =>
    operationFaults(pack, operation).length > 0 ? pack : { ...pack, operations: [...pack.operations, operation] },
  );
}
