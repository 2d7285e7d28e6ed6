import type { Overcharge } from '../../../engine/overcharge/types';
import { agreed, type Duels, ruled, type Terms } from '../../../sim/studies/duels';
import { BOT_NAMES } from '../bots/names';
import { readRosterFile, type Roster, rosterOf, writeRoster } from '../files/roster';
import { type Batch, batchFaults, type Entrant, entrantRefusal, usualMaps } from './batch';
import { catalogueOf } from './catalogue';
import { overchargeTrials } from './trials';

const usual = (terms: Terms<Batch>): Batch => ({ ...agreed(terms, usualMaps), mode: 'duel', rosters: [null, null] });

const entered = ({ name, builds }: Roster): Entrant => ({ name, builds });

export const overchargeDuels: Duels<Overcharge, Batch, Roster> = {
  trials: overchargeTrials,
  botNames: BOT_NAMES,
  topLevel: 0,
  usual,
  between: (terms, first, second) => ({ ...usual(terms), rosters: [entered(first), entered(second)] }),
  batchFaults,
  catalogue: catalogueOf,
  readyMade: (pack) => pack.squads.map(({ name, builds }) => rosterOf(name, builds)),
  plans: (pack) => pack.squads.map(({ plan }) => plan),
  rosterFaults(pack, roster) {
    const refusal = entrantRefusal(roster, 'duel', pack);
    return refusal ? [ruled(refusal)] : [];
  },
  readRoster: readRosterFile,
  writeRoster,
};
