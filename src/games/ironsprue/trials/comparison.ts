import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { packOf } from '../../../sim/batch';
import { type ChangeOf, changesIn, changesText, type Compared } from '../../../sim/changes';
import type { Subject } from '../../../sim/standings';
import { keyOf, type Tally } from '../../../sim/tally';
import { differences } from '../words/playtests/packs';
import { type Batch, contenderNames, isDuel } from './batch';
import { ENDINGS, PER_GAME, type StandingTable } from './measures';
import { FIRST_LOSS, FIRST_PLACER } from './results';
import {
  ENDING_NAMES,
  mechSubjects,
  PART_KIND_NAMES,
  partSubjects,
  PER_GAME_NAMES,
  pilotSubjects,
  weaponSubjects,
} from './subjects';
import { untriedEdits } from './untried';

const MEANS = ['weaponDamage', 'mechDamage', 'perGame'] as const;
type WinRateTable = 'wins' | 'kits' | 'trios' | 'pilots' | 'parts';

export type Change = ChangeOf<(typeof MEANS)[number] | 'endings' | 'actions' | 'volleys' | WinRateTable>;

export const isMean = ({ table }: Pick<Change, 'table'>): boolean => MEANS.some((mean) => mean === table);

export interface Comparison {
  /** What the second pack changes, a phrase each. */
  edits: string[];
  /** The edits to parts, pilots and maps that are in no game of the batch. */
  untried: string[];
  verdict: string;
  changes: Change[];
}

type Figure = Compared<Change['table']>;

function figuresOf(batch: Batch): Figure[] {
  const { pack } = batch;
  const winRates = (table: WinRateTable, field: StandingTable, subjects: Subject[]): Figure[] =>
    subjects.map(({ id, name }) => ({ table, id, name, key: keyOf(field, 'won', id) }));
  const named = <K extends string>(
    table: 'perGame' | 'endings' | 'actions',
    ids: readonly K[],
    names: Record<K, string>,
  ): Figure[] => ids.map((id) => ({ table, id, name: names[id], key: keyOf(table, id) }));
  const parts = partSubjects(pack).map(({ id, name, kind }) => ({ id, name: `${name} (${PART_KIND_NAMES[kind]})` }));
  const damage = (table: Change['table'], field: 'weapons' | 'kits', subjects: Subject[]): Figure[] =>
    subjects.map(({ id, name }) => ({ table, id, name, key: keyOf(field, 'damage', id) }));
  // A kit's pilot and parts never leave it, so their rows would only repeat its own.
  const loose = batch.rosters === 'random';
  return [
    ...damage('weaponDamage', 'weapons', weaponSubjects(pack)),
    ...damage('mechDamage', 'kits', mechSubjects(batch, pack, 'kits')),
    ...named('perGame', PER_GAME, PER_GAME_NAMES),
    ...named('endings', ENDINGS, ENDING_NAMES),
    ...named('actions', ACTIONS, ACTION_NAMES),
    { table: 'volleys', id: 'aimedCoreShare', name: 'Aimed Shots at the Core', key: keyOf('games', 'aimedAtCore') },
    ...winRates('wins', 'contenders', isDuel(batch) ? [{ id: '0', name: contenderNames(batch)[0] }] : []),
    ...winRates('wins', 'sides', [FIRST_PLACER, FIRST_LOSS]),
    ...winRates('kits', 'kits', mechSubjects(batch, pack, 'kits')),
    ...winRates('trios', 'trios', mechSubjects(batch, pack, 'trios')),
    ...winRates('pilots', 'pilots', loose ? pilotSubjects(pack) : []),
    ...winRates('parts', 'parts', loose ? parts : []),
  ];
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
