import coldStore from '../../../../rules/maps/overcharge-cold-store.json' with { type: 'json' };
import pumpHouse from '../../../../rules/maps/overcharge-pump-house.json' with { type: 'json' };
import slagQuarry from '../../../../rules/maps/overcharge-slag-quarry.json' with { type: 'json' };
import battles from '../../../../rules/overcharge/battles.json' with { type: 'json' };
import catalogue from '../../../../rules/overcharge/catalogue.json' with { type: 'json' };
import enemies from '../../../../rules/overcharge/enemies.json' with { type: 'json' };
import numbers from '../../../../rules/overcharge/numbers.json' with { type: 'json' };
import squads from '../../../../rules/overcharge/squads.json' with { type: 'json' };
import { type Pack, packSchema } from '../../../engine/overcharge/pack/pack';

/** The files under `rules/`, joined into one pack. */
export const standardPack: Pack = packSchema.parse({
  ...numbers,
  ...catalogue,
  ...squads,
  ...enemies,
  ...battles,
  maps: [pumpHouse, slagQuarry, coldStore],
});
