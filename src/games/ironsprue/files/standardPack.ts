import equipment from '../../../../rules/ironsprue/equipment.json' with { type: 'json' };
import kits from '../../../../rules/ironsprue/kits.json' with { type: 'json' };
import causeway from '../../../../rules/maps/causeway.json' with { type: 'json' };
import flat from '../../../../rules/maps/flat.json' with { type: 'json' };
import foundry from '../../../../rules/maps/foundry.json' with { type: 'json' };
import quarry from '../../../../rules/maps/quarry.json' with { type: 'json' };
import reservoir from '../../../../rules/maps/reservoir.json' with { type: 'json' };
import tenements from '../../../../rules/maps/tenements.json' with { type: 'json' };
import numbers from '../../../../rules/ironsprue/numbers.json' with { type: 'json' };
import parts from '../../../../rules/ironsprue/parts.json' with { type: 'json' };
import pilots from '../../../../rules/ironsprue/pilots.json' with { type: 'json' };
import rosters from '../../../../rules/ironsprue/rosters.json' with { type: 'json' };
import { type Pack, packSchema } from '../../../engine/ironsprue/pack/pack';

/** The files under `rules/`, joined into one pack. */
export const standardPack: Pack = packSchema.parse({
  ...numbers,
  ...parts,
  ...equipment,
  ...pilots,
  ...kits,
  ...rosters,
  maps: [quarry, foundry, causeway, reservoir, tenements, flat],
});
