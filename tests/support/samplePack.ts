import sample from '../saves/v1/rules.json' with { type: 'json' };
import { packSchema } from '../../src/engine/ironsprue/pack/pack';

/** A whole pack, with the standard one's parts, kits and maps by name, whose numbers no balancing will move. */
export const samplePack = packSchema.parse(sample);
