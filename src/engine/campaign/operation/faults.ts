import { memo } from '../../core/memo';
import type { PlacedFault } from '../../core/packFaults';
import type { Pack } from '../pack/pack';
import { battleFaults } from './battleFaults';
import { nameFaults } from './nameFaults';
import type { Operation } from './operation';
import { routeFaults } from './routeFaults';

const verdicts = new WeakMap<Pack, WeakMap<Operation, PlacedFault[]>>();

/** N26. All that keeps an operation from being played under a pack, each with its place in the operation. */
export const operationFaults = (pack: Pack, operation: Operation): readonly PlacedFault[] =>
  memo(
    memo(verdicts, pack, () => new WeakMap<Operation, PlacedFault[]>()),
    operation,
    () => {
      const unknown = nameFaults(pack, operation);
      return [...unknown, ...routeFaults(operation), ...battleFaults(pack, operation, unknown)];
    },
  );
