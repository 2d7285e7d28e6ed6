import { isFilled } from '../../../engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { readyMadeRosters } from '../../../engine/ironsprue/pack/readyMade';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { agreed, type Duels, ruled, type Terms } from '../../../sim/studies/duels';
import { BOT_NAMES } from '../bots/names';
import { withRecords } from '../files/customItems';
import { readRosterFile } from '../files/read';
import { type Roster, rosterOf, writeRoster } from '../files/roster';
import { rosterUnder } from '../files/rosterUnder';
import { type Batch, batchFaults, type Entrant, usualMaps } from './batch';
import { catalogueOf } from './catalogue';
import { ironsprueTrials } from './trials';

const usual = (terms: Terms<Batch>): Batch => ({ ...agreed(terms, usualMaps), teams: 'drawn', rosters: 'kits' });

const entrantOf = (pack: Pack, roster: Roster): Entrant => ({
  name: roster.name,
  mechs: rosterUnder(pack, roster).mechs.filter(isFilled),
});

export const ironsprueDuels: Duels<Ironsprue, Batch, Roster> = {
  trials: ironsprueTrials,
  botNames: BOT_NAMES,
  topLevel: 0,
  usual,
  between: (terms, first, second) => ({
    ...usual(terms),
    rosters: [entrantOf(terms.pack, first), entrantOf(terms.pack, second)],
  }),
  batchFaults,
  catalogue: catalogueOf,
  readyMade: (pack) => readyMadeRosters(pack).map(({ name, mechs }) => withRecords(pack, rosterOf(name, mechs))),
  plans: (pack) => readyMadeRosters(pack).map(({ plan }) => plan),
  rosterFaults: (pack, roster) => rosterFaults(pack, rosterUnder(pack, roster).mechs).map(ruled),
  readRoster: readRosterFile,
  writeRoster,
};
