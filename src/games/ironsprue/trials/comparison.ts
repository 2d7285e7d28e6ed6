import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { differences } from '../words/playtests/packs';
import { counted } from '../../../saves/words';
import { type Batch, contenderNames, isDuel, packNames, packOf } from '../../../sim/batch';
import { ENDINGS, type Field, keyOf, PER_GAME } from '../../../sim/measures';
import { FIRST_LOSS, FIRST_PLACER } from './results';
import { type Difference, estimate, pairedDifference, valueOf } from '../../../sim/statistics';
import {
  ENDING_NAMES,
  mechSubjects,
  PART_KIND_NAMES,
  partSubjects,
  PER_GAME_NAMES,
  pilotSubjects,
  type Subject,
  weaponSubjects,
} from './subjects';
import type { Tally } from '../../../sim/tally';
import { untriedEdits } from './untried';

/** One figure under both packs. `low` and `high` are the 95% interval of its `difference`. */
export type Change = Subject &
  Difference & {
    /** The first three are means. All others are fractions of 1, and from `wins` on they are win rates. */
    table:
      | 'weaponDamage'
      | 'mechDamage'
      | 'perGame'
      | 'endings'
      | 'actions'
      | 'volleys'
      | 'wins'
      | 'kits'
      | 'trios'
      | 'pilots'
      | 'parts';
    before: number | null;
    after: number | null;
  };

export const isMean = ({ table }: Pick<Change, 'table'>): boolean =>
  ['weaponDamage', 'mechDamage', 'perGame'].includes(table);

/** One figure can come out level by chance. All of them do only if both packs played the same games. */
export const areSameGames = (changes: readonly Change[]): boolean =>
  changes.every(({ difference }) => difference === 0);

export interface Comparison {
  /** What the second pack changes, a phrase each. */
  edits: string[];
  /** The edits to parts, pilots and maps that are in no game of the batch. */
  untried: string[];
  /** Whether anything moved by more than noise, in words. */
  verdict: string;
  changes: Change[];
}

type Figure = Subject & { table: Change['table']; key: string };

function figuresOf(batch: Batch): Figure[] {
  const { pack } = batch;
  const winRates = (table: Change['table'], field: Field, subjects: Subject[]): Figure[] =>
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

function verdictOn(batch: Batch, changes: readonly Change[]): string {
  const [before, after] = packNames(batch);
  if (changes.length === 0) return 'No game has been finished under both packs.';
  if (areSameGames(changes)) return `${after} gave the same figures as ${before}.`;
  const moved = changes.filter(({ noise }) => !noise).length;
  if (moved === 0) return `Every difference between ${before} and ${after} may be only noise.`;
  const byChance = Math.max(1, Math.round(changes.length / 20));
  return `From ${before} to ${after}, ${moved} of ${counted(changes.length, 'figure')} moved by more than noise. Chance alone would mark about ${byChance}.`;
}

/** The batch must have a second pack. */
export function comparisonOf(batch: Batch, tally: Tally): Comparison {
  const changes = figuresOf(batch).flatMap(({ key, ...figure }): Change[] => {
    const sums = tally.ratios[key];
    const difference = pairedDifference(sums, isMean(figure) ? 'means' : 'shares');
    const [before, after] = [valueOf(estimate(sums, 0)), valueOf(estimate(sums, 1))];
    return difference ? [{ ...figure, before, after, ...difference }] : [];
  });
  return {
    edits: differences(batch.pack, packOf(batch, 1)),
    untried: untriedEdits(batch),
    verdict: verdictOn(batch, changes),
    changes,
  };
}
