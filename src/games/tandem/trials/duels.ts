import { crewsRefusal } from '../../../engine/tandem/crew/muster';
import { TOP_LEVEL } from '../../../engine/tandem/pack/crewPlan';
import type { Tandem } from '../../../engine/tandem/types';
import { agreed, type Duels, ruled, type Terms } from '../../../sim/studies/duels';
import { BOT_NAMES } from '../bots/names';
import { readRosterFile } from '../files/read';
import { type Roster, writeRoster } from '../files/roster';
import { type Batch, batchFaults, entrantOf, FEWEST_CREWS, usualMaps } from './batch';
import { catalogueOf } from './catalogue';
import { readyMade } from './readyMade';
import { tandemTrials } from './trials';

const usual = (terms: Terms<Batch>): Batch => ({
  ...agreed(terms, usualMaps),
  ...{ mode: 'duel', level: 0, crews: FEWEST_CREWS },
  rosters: [null, null],
});

export const tandemDuels: Duels<Tandem, Batch, Roster> = {
  trials: tandemTrials,
  botNames: BOT_NAMES,
  topLevel: TOP_LEVEL,
  usual,
  /** As in `sim`, both play at the higher of their levels. */
  between(terms, first, second) {
    const { crews } = terms.pack.numbers.duel;
    const level = Math.max(first.level, second.level);
    return { ...usual(terms), level, rosters: [entrantOf(first, crews), entrantOf(second, crews)] };
  },
  batchFaults,
  catalogue: catalogueOf,
  readyMade,
  rosterFaults(pack, roster) {
    const needed = pack.numbers.duel.crews;
    const refusal = crewsRefusal(pack, entrantOf(roster, needed).crews, needed, roster.level);
    return refusal ? [ruled(refusal)] : [];
  },
  readRoster: readRosterFile,
  writeRoster,
};
