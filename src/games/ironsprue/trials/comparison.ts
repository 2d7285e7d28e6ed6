import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { recordOf } from '../../../sim/arithmetic';
import { packOf } from '../../../sim/batch';
import {
  type ChangeOf,
  changesIn,
  changesText,
  type Compared,
  type ComparisonOf,
  figuresFor,
  namedFigures,
} from '../../../sim/changes';
import type { Subject } from '../../../sim/standings';
import { keyOf, type Tally } from '../../../sim/tally';
import { type Carried, carriedIn, carries } from '../words/pack/carriers';
import { packChanges } from '../words/packChanges';
import { differences } from '../words/playtests/packs';
import { type Batch, contenderNames, isDuel } from './batch';
import type { StandingTable } from './measures';
import { ENDING_NAMES, FIRST_LOSS, FIRST_PLACER, PER_GAME_NAMES } from './names';
import { mechSubjects, namedWithKind, partSubjects, pilotSubjects, weaponSubjects } from './subjects';

const MEANS = ['weaponDamage', 'mechDamage', 'perGame'] as const;
type WinRateTable = 'wins' | 'kits' | 'trios' | 'pilots' | 'parts';

export type Change = ChangeOf<(typeof MEANS)[number] | 'endings' | 'actions' | 'volleys' | WinRateTable>;

export const isMean = ({ table }: Pick<Change, 'table'>): boolean => MEANS.some((mean) => mean === table);

export type Comparison = ComparisonOf<Change>;

type Figure = Compared<Change['table']>;

function figuresOf(batch: Batch): Figure[] {
  const { pack } = batch;
  const winRates = (table: WinRateTable, field: StandingTable, subjects: Subject[]): Figure[] =>
    figuresFor(table, [field, 'won'], subjects);
  // A kit's pilot and parts never leave it, so their rows would only repeat its own.
  const loose = batch.rosters === 'random';
  return [
    ...figuresFor('weaponDamage', ['weapons', 'damage'], weaponSubjects(pack)),
    ...figuresFor('mechDamage', ['kits', 'damage'], mechSubjects(batch, pack, 'kits')),
    ...namedFigures('perGame', PER_GAME_NAMES),
    ...namedFigures('endings', ENDING_NAMES),
    ...namedFigures(
      'actions',
      recordOf(ACTIONS, (action) => ACTION_NAMES[action]),
    ),
    { table: 'volleys', id: 'aimedCoreShare', name: 'Aimed Shots at the Core', key: keyOf('games', 'aimedAtCore') },
    ...winRates('wins', 'contenders', isDuel(batch) ? [{ id: '0', name: contenderNames(batch)[0] }] : []),
    ...winRates('wins', 'sides', [FIRST_PLACER, FIRST_LOSS]),
    ...winRates('kits', 'kits', mechSubjects(batch, pack, 'kits')),
    ...winRates('trios', 'trios', mechSubjects(batch, pack, 'trios')),
    ...winRates('pilots', 'pilots', loose ? pilotSubjects(pack) : []),
    ...winRates('parts', 'parts', loose ? partSubjects(pack).map(namedWithKind) : []),
  ];
}

/** The second pack's changes that no game can show: parts and pilots that no mech has, and maps that are not played. */
function untriedEdits({ pack, against, rosters, maps }: Batch): string[] {
  if (!against) return [];
  const fielded = (carried: Carried): boolean => {
    if (rosters === 'random') return true;
    const mechs = rosters === 'kits' ? against.kits : rosters.flatMap((entrant) => entrant.mechs);
    return mechs.some((build) => carries(against, build, carried));
  };
  return packChanges(pack, against)
    .filter((change) => {
      const carried = carriedIn(change);
      return carried ? !fielded(carried) : change.item?.list === 'maps' && !maps.includes(change.item.id);
    })
    .map(({ text }) => text);
}

/** The batch must have a second pack. */
export function comparisonOf(batch: Batch, tally: Tally): Comparison {
  const changes = changesIn(tally, figuresOf(batch), isMean);
  return {
    edits: differences(batch.pack, packOf(batch, 1)),
    untried: untriedEdits(batch),
    verdict: changesText(batch, changes),
    changes,
  };
}
