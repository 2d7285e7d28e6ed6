import freightYard from '../../../../rules/maps/tandem-freight-yard.json' with { type: 'json' };
import orchard from '../../../../rules/maps/tandem-orchard.json' with { type: 'json' };
import saltFlats from '../../../../rules/maps/tandem-salt-flats.json' with { type: 'json' };
import catalogue from '../../../../rules/tandem/catalogue.json' with { type: 'json' };
import enemies from '../../../../rules/tandem/enemies.json' with { type: 'json' };
import missions from '../../../../rules/tandem/missions.json' with { type: 'json' };
import numbers from '../../../../rules/tandem/numbers.json' with { type: 'json' };
import { type Pack, packSchema } from '../../../engine/tandem/pack/pack';

/** The files under `rules/`, joined into one pack. */
export const standardPack: Pack = packSchema.parse({
  ...numbers,
  ...catalogue,
  ...enemies,
  ...missions,
  maps: [freightYard, saltFlats, orchard],
});
