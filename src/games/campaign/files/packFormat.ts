import { type Pack, packSchema } from '../../../engine/campaign/pack/pack';
import type { PackFormat } from '../../../saves/packs/format';
import { withAims } from '../../../sim/packAims';
import { figures } from '../trials/figures';
import { packChanges } from '../words/pack/packChanges';
import { packNames } from '../words/pack/packNames';
import { faultsOf } from './faults';
import { packSheets } from './packSheets';
import { standardPack } from './standardPack';

export const packFormat: PackFormat<Pack> = withAims(figures, {
  schema: packSchema,
  standard: standardPack,
  sheets: packSheets,
  names: packNames,
  faults: faultsOf,
  advice: () => [],
  changes: packChanges,
});
