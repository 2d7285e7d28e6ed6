import bondedStore from '../../../../rules/maps/tandem-bonded-store.json' with { type: 'json' };
import crowHill from '../../../../rules/maps/tandem-crow-hill.json' with { type: 'json' };
import damCrest from '../../../../rules/maps/tandem-dam-crest.json' with { type: 'json' };
import fordRoad from '../../../../rules/maps/tandem-ford-road.json' with { type: 'json' };
import freightYard from '../../../../rules/maps/tandem-freight-yard.json' with { type: 'json' };
import numberThreePump from '../../../../rules/maps/tandem-number-three-pump.json' with { type: 'json' };
import orchard from '../../../../rules/maps/tandem-orchard.json' with { type: 'json' };
import saltFlats from '../../../../rules/maps/tandem-salt-flats.json' with { type: 'json' };
import switchyard from '../../../../rules/maps/tandem-switchyard.json' with { type: 'json' };
import tramwayCutting from '../../../../rules/maps/tandem-tramway-cutting.json' with { type: 'json' };
import weighbridge from '../../../../rules/maps/tandem-weighbridge.json' with { type: 'json' };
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
  maps: [
    freightYard,
    saltFlats,
    orchard,
    fordRoad,
    weighbridge,
    bondedStore,
    tramwayCutting,
    numberThreePump,
    crowHill,
    switchyard,
    damCrest,
  ],
});
