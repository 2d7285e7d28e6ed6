import { createContext, useContext } from 'react';
import { present } from '../../../../engine/core/inconsistency';
import type { PackRemark } from '../../../../saves/packs/format';
import type { OpenOperation } from './view';

/** The open operation, with its faults and its advice. Their places are in the operation. */
export interface CheckedOperation extends OpenOperation {
  faults: readonly PackRemark[];
  advice: readonly PackRemark[];
}

export const OperationContext = createContext<CheckedOperation | null>(null);

export const useOperation = (): CheckedOperation => present(useContext(OperationContext), 'open operation');
