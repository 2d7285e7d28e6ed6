import { memoByIdentity } from '../../../engine/core/memo';
import { packAdvice } from '../../../engine/ironsprue/build/packAdvice';
import { type Pack, packSchema } from '../../../engine/ironsprue/pack/pack';
import type { PackFormat } from '../../../saves/packs/format';
import { packNames } from '../words/pack/fieldNames';
import { packChanges } from '../words/packChanges';
import { packSheets } from './packSheets';
import { standardPack } from './standardPack';
import { faultsOf } from './faults';

export const packFormat: PackFormat<Pack> = {
  schema: packSchema,
  standard: standardPack,
  sheets: packSheets,
  names: packNames,
  faults: faultsOf,
  advice: memoByIdentity(packAdvice),
  changes: packChanges,
};
