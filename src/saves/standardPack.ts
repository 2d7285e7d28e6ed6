import equipment from '../../rules/equipment.json';
import kits from '../../rules/kits.json';
import causeway from '../../rules/maps/causeway.json';
import flat from '../../rules/maps/flat.json';
import foundry from '../../rules/maps/foundry.json';
import quarry from '../../rules/maps/quarry.json';
import numbers from '../../rules/numbers.json';
import parts from '../../rules/parts.json';
import pilots from '../../rules/pilots.json';
import { type Pack, packSchema } from '../engine/pack/pack';

/** The files under `rules/`, joined into one pack. */
export const standardPack: Pack = packSchema.parse({
  ...numbers,
  ...parts,
  ...equipment,
  ...pilots,
  ...kits,
  maps: [quarry, foundry, causeway, flat],
});
