import { packAdvice } from '../../../engine/ironsprue/build/packAdvice';
import { type Pack, packSchema } from '../../../engine/ironsprue/pack/pack';
import type { PackFormat } from '../../../saves/packs/format';
import { withAims } from '../../../sim/packAims';
import { figures } from '../trials/figures';
import { packNames } from '../words/pack/fieldNames';
import { packChanges } from '../words/packChanges';
import { packSheets } from './packSheets';
import { standardPack } from './standardPack';
import { faultsOf } from './faults';

export const packFormat: PackFormat<Pack> = withAims(figures, {
  schema: packSchema,
  standard: standardPack,
  sheets: packSheets,
  names: packNames,
  faults: faultsOf,
  advice: packAdvice,
  changes: packChanges,
});
