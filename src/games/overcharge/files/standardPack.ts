import coldStore from '../../../../rules/maps/overcharge-cold-store.json' with { type: 'json' };
import pumpHouse from '../../../../rules/maps/overcharge-pump-house.json' with { type: 'json' };
import slagQuarry from '../../../../rules/maps/overcharge-slag-quarry.json' with { type: 'json' };
import tideGates from '../../../../rules/maps/overcharge-tide-gates.json' with { type: 'json' };
import signalHill from '../../../../rules/maps/overcharge-signal-hill.json' with { type: 'json' };
import countingHouse from '../../../../rules/maps/overcharge-counting-house.json' with { type: 'json' };
import slipwayNine from '../../../../rules/maps/overcharge-slipway-nine.json' with { type: 'json' };
import bondedStore from '../../../../rules/maps/overcharge-bonded-store.json' with { type: 'json' };
import lowWater from '../../../../rules/maps/overcharge-low-water.json' with { type: 'json' };
import longMole from '../../../../rules/maps/overcharge-long-mole.json' with { type: 'json' };
import furnaceRoad from '../../../../rules/maps/overcharge-furnace-road.json' with { type: 'json' };
import battles from '../../../../rules/overcharge/battles.json' with { type: 'json' };
import catalogue from '../../../../rules/overcharge/catalogue.json' with { type: 'json' };
import enemies from '../../../../rules/overcharge/enemies.json' with { type: 'json' };
import numbers from '../../../../rules/overcharge/numbers.json' with { type: 'json' };
import squads from '../../../../rules/overcharge/squads.json' with { type: 'json' };
import { type Pack, packSchema } from '../../../engine/overcharge/pack/pack';

const SORTIE_MAPS = [tideGates, signalHill, countingHouse, slipwayNine, bondedStore, lowWater, longMole, furnaceRoad];

/** The files under `rules/`, joined into one pack. */
export const standardPack: Pack = packSchema.parse({
  ...numbers,
  ...catalogue,
  ...squads,
  ...enemies,
  ...battles,
  maps: [pumpHouse, slagQuarry, coldStore, ...SORTIE_MAPS],
});
