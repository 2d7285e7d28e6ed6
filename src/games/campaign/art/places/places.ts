import type { Sketch } from '../sketch/marks';
import { bakehouse } from './bakehouse';
import { bridge } from './bridge';
import { camp } from './camp';
import { canteen } from './canteen';
import { churchyard } from './churchyard';
import { convoy } from './convoy';
import { dam } from './dam';
import { damGallery } from './damGallery';
import { depot } from './depot';
import { drainedValley } from './drainedValley';
import { floodedStreet } from './floodedStreet';
import { foundry } from './foundry';
import { highCommon } from './highCommon';
import { incline } from './incline';
import { litFlats } from './litFlats';
import { newTown } from './newTown';
import { observatory } from './observatory';
import { openRoad } from './openRoad';
import { pass } from './pass';
import { reevesKitchen } from './reevesKitchen';
import { saltMarsh } from './saltMarsh';
import { sickroom } from './sickroom';
import { slagYard } from './slagYard';
import { standpipe } from './standpipe';
import { tollGate } from './tollGate';
import { townInSnow } from './townInSnow';
import { townOnJacks } from './townOnJacks';
import { windingHouse } from './windingHouse';
import { wreck } from './wreck';

/** How to draw each place that `DRAWINGS` lists. */
export const PLACES: Record<string, () => Sketch> = {
  'town-on-jacks': townOnJacks,
  bakehouse,
  churchyard,
  'flooded-street': floodedStreet,
  bridge,
  convoy,
  camp,
  'reeves-kitchen': reevesKitchen,
  'toll-gate': tollGate,
  foundry,
  canteen,
  'slag-yard': slagYard,
  'salt-marsh': saltMarsh,
  sickroom,
  'new-town': newTown,
  standpipe,
  depot,
  incline,
  'winding-house': windingHouse,
  observatory,
  pass,
  'high-common': highCommon,
  dam,
  'dam-gallery': damGallery,
  'town-in-snow': townInSnow,
  'drained-valley': drainedValley,
  'open-road': openRoad,
  'lit-flats': litFlats,
  wreck,
};
