import { sum } from '../../../../engine/core/sum';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { counted, listed } from '../../../../saves/words';
import { type Counted, matchesAmong } from './matches';
import { decidingPartTable, opinionsOf, ratingTable } from './opinions';
import { differences, packTitle } from './packs';
import type { Pile, Refused } from './pile';
import { actionTable, lengthTable } from './play';
import { comebackTable, fieldedTable, isFinished, mapTable } from './results';
import type { Company, PinnedNote } from './summary';
import { grouped, type Table } from '../../../../sim/tables/table';

export const COMPANY_NAMES: Record<Company, string> = {
  people: 'People',
  mixed: 'People against bots',
  bots: 'Bot games',
};

/** The games played under one rules pack by one kind of player. No figure mixes two groups. */
export interface Group {
  /** Such as "Rules 2: Standard (no Enraged)". */
  rules: string;
  /** How these rules differ from Rules 1, the most played. */
  differences: string[];
  company: Company;
  matches: number;
  games: number;
  finished: number;
  tables: Table[];
  notes: PinnedNote[];
}

export interface Report {
  files: number;
  matches: number;
  /** Each game of a best of three is one, finished or not. */
  games: number;
  finished: number;
  leftOut: { duplicates: number; branches: number; staged: number; refused: Refused[] };
  groups: Group[];
}

function figuresOf(matches: readonly Counted[], pack: Pack): Omit<Group, 'rules' | 'differences' | 'company'> {
  const games = matches.flatMap((match) => match.games);
  const finished = games.filter(isFinished);
  const opinions = matches.flatMap(opinionsOf);
  return {
    matches: matches.length,
    games: games.length,
    finished: finished.length,
    tables: [
      lengthTable(finished),
      mapTable(finished),
      fieldedTable(finished, 'kit'),
      fieldedTable(finished, 'pilot'),
      comebackTable(finished, pack.numbers.game.rounds),
      ratingTable(opinions),
      actionTable(finished.filter(({ mechs }) => mechs.length > 0)),
      decidingPartTable(opinions),
    ],
    notes: matches.flatMap(({ notes }) => notes),
  };
}

/** People's games come first. The order in which the files were read makes no difference. */
export function reportOn(pile: Pile, withBranches: boolean): Report {
  const exports = [...pile.matches.values()];
  const all = exports.flatMap(matchesAmong);
  const played = all.filter(({ staged }) => !staged);
  const matches = played
    .filter(({ branch }) => withBranches || !branch)
    .sort((a, b) => a.begunAt.localeCompare(b.begunAt) || a.id.localeCompare(b.id));
  const packs = [...grouped(matches, ({ pack }) => pack)].sort(([, a], [, b]) => b.length - a.length);
  const groups = (Object.keys(COMPANY_NAMES) as Company[]).flatMap((company) =>
    packs.flatMap(([pack, under], place): Group[] => {
      const theirs = under.filter((match) => match.company === company);
      if (theirs.length === 0) return [];
      const rules = `Rules ${place + 1}: ${packTitle(pack)}`;
      return [{ rules, differences: differences(packs[0]?.[0] ?? pack, pack), company, ...figuresOf(theirs, pack) }];
    }),
  );
  const saves = sum(exports.map(({ length }) => length));
  return {
    files: saves + pile.refused.length,
    matches: matches.length,
    games: sum(groups.map(({ games }) => games)),
    finished: sum(groups.map(({ finished }) => finished)),
    leftOut: {
      duplicates: saves - all.length,
      branches: played.length - matches.length,
      staged: all.length - played.length,
      refused: [...pile.refused],
    },
    groups,
  };
}

export function countText({ games, matches, finished }: Pick<Group, 'games' | 'matches' | 'finished'>): string {
  const rest = games === finished ? '' : ` ${games - finished} unfinished, counted only for notes and ratings.`;
  return `${counted(games, 'game')} in ${counted(matches, 'match', 'matches')}.${rest}`;
}

export function leftOutText({ files, leftOut: { duplicates, branches, staged, refused } }: Report): string {
  const parts = [
    duplicates > 0 && counted(duplicates, 'shorter or repeated export'),
    branches > 0 && counted(branches, 'branch', 'branches'),
    staged > 0 && counted(staged, 'staged game'),
    refused.length > 0 && counted(refused.length, 'unusable file'),
  ].filter((part) => part !== false);
  return `${counted(files, 'file')} read. ${parts.length === 0 ? 'None was left out' : `Left out: ${listed(parts)}`}.`;
}

export const momentText = ({ game, round }: PinnedNote): string =>
  `game ${game}, ${round === 0 ? 'before round 1' : `round ${round}`}`;
