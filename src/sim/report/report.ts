import type { Types } from '../../engine/core/rules';
import { sum } from '../../engine/core/sum';
import { counted, listed } from '../../saves/words';
import { grouped, howMany } from '../arithmetic';
import type { ReportTable } from '../tables/table';
import { type CountedMatch, matchesAmong } from './matches';
import { opinionsOf } from './opinions';
import type { Pile } from './pile';
import type { Company, PinnedNote, RefusedFile } from './summary';
import type { Reporter } from './reporter';

export const COMPANY_NAMES: Record<Company, string> = {
  people: 'People',
  mixed: 'People against bots',
  bots: 'Bot games',
};

/** The games played under one rules pack by one kind of player. No figure mixes two groups. */
export interface ReportGroup {
  /** Such as "Rules 2: Standard (no Enraged)". */
  rules: string;
  /** How these rules differ from Rules 1, the most played of the same game. */
  differences: string[];
  company: Company;
  matches: number;
  games: number;
  finished: number;
  tables: ReportTable[];
  notes: PinnedNote[];
}

export interface Report {
  files: number;
  matches: number;
  /** Each game of a best of three is one, finished or not. */
  games: number;
  finished: number;
  /** `otherGames` is there only if a report on one game was given another's saves. */
  leftOut: { duplicates: number; branches: number; staged: number; otherGames?: number; refused: RefusedFile[] };
  groups: ReportGroup[];
}

type GroupFigures = Omit<ReportGroup, 'rules' | 'differences' | 'company'>;

function figuresOf(reporter: Reporter, matches: readonly CountedMatch[], pack: Types['pack']): GroupFigures {
  const games = matches.flatMap((match) => match.games);
  return {
    matches: matches.length,
    games: games.length,
    finished: howMany(games, ({ result }) => result !== null),
    tables: reporter.tables(games, matches.flatMap(opinionsOf), pack),
    notes: matches.flatMap(({ notes }) => notes),
  };
}

/** One game's groups, with people's games first. It is `named` in a report that covers several. */
function groupsOf(reporter: Reporter, matches: readonly CountedMatch[], named: boolean): ReportGroup[] {
  const packs = [...grouped(matches, ({ pack }) => pack)].sort(([, a], [, b]) => b.length - a.length);
  return (Object.keys(COMPANY_NAMES) as Company[]).flatMap((company) =>
    packs.flatMap(([pack, under], place): ReportGroup[] => {
      const theirs = under.filter((match) => match.company === company);
      if (theirs.length === 0) return [];
      const rules = `Rules ${place + 1}${named ? ` (${reporter.system})` : ''}: ${reporter.packTitle(pack)}`;
      const differences = reporter.differences(packs[0]?.[0] ?? pack, pack);
      return [{ rules, differences, company, ...figuresOf(reporter, theirs, pack) }];
    }),
  );
}

/** Each game's groups stand together. The order in which the files were read makes no difference. */
export function reportOn(reporters: readonly Reporter[], pile: Pile, withBranches: boolean): Report {
  const exports = [...pile.matches.values()];
  const all = exports.flatMap(matchesAmong);
  const played = all.filter(({ staged }) => !staged);
  const matches = played
    .filter(({ branch }) => withBranches || !branch)
    .sort((a, b) => a.begunAt.localeCompare(b.begunAt) || a.id.localeCompare(b.id));
  const bySystem = grouped(matches, ({ system }) => system);
  const groups = reporters.flatMap((reporter) =>
    groupsOf(reporter, bySystem.get(reporter.system) ?? [], bySystem.size > 1),
  );
  const saves = sum(exports.map(({ length }) => length));
  return {
    files: saves + pile.refused.length + pile.otherGames.length,
    matches: matches.length,
    games: sum(groups.map(({ games }) => games)),
    finished: sum(groups.map(({ finished }) => finished)),
    leftOut: {
      duplicates: saves - all.length,
      branches: played.length - matches.length,
      staged: all.length - played.length,
      ...(pile.otherGames.length > 0 && { otherGames: pile.otherGames.length }),
      refused: [...pile.refused],
    },
    groups,
  };
}

export function countText({ games, matches, finished }: Pick<ReportGroup, 'games' | 'matches' | 'finished'>): string {
  const rest = games === finished ? '' : ` ${games - finished} unfinished, counted only for notes and ratings.`;
  return `${counted(games, 'game')} in ${counted(matches, 'match', 'matches')}.${rest}`;
}

export function leftOutText({
  files,
  leftOut: { duplicates, branches, staged, otherGames = 0, refused },
}: Report): string {
  const parts = [
    duplicates > 0 && counted(duplicates, 'shorter or repeated export'),
    branches > 0 && counted(branches, 'branch', 'branches'),
    staged > 0 && counted(staged, 'staged game'),
    otherGames > 0 && `${counted(otherGames, 'save')} of another game, which has a report of its own`,
    refused.length > 0 && counted(refused.length, 'unusable file'),
  ].filter((part) => part !== false);
  return `${counted(files, 'file')} read. ${parts.length === 0 ? 'None was left out' : `Left out: ${listed(parts)}`}.`;
}

export const momentText = ({ game, round, place }: PinnedNote): string =>
  place ?? `game ${game}, ${round === 0 ? 'before round 1' : `round ${round}`}`;
