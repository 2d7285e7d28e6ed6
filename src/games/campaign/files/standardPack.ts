import catalogue from '../../../../rules/campaign/catalogue.json' with { type: 'json' };
import longstay from '../../../../rules/campaign/longstay.json' with { type: 'json' };
import numbers from '../../../../rules/campaign/numbers.json' with { type: 'json' };
import { type Pack, packSchema } from '../../../engine/campaign/pack/pack';
import { standardPack as table } from '../../ironsprue/files/standardPack';

/** The files under `rules/`, joined into one pack. */
export const standardPack: Pack = packSchema.parse({ ...numbers, ...catalogue, operations: [longstay], table });
