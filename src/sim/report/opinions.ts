import type { Aims } from '../../saves/game';
import { capitalise } from '../../engine/core/text';
import { counted } from '../../saves/words';
import { grouped, howMany, mean } from '../arithmetic';
import { GAMES, mostPlayedFirst, type ReportRow, type ReportTable } from '../tables/table';
import type { Opinion } from './reporter';
import type { SaveSummary } from './summary';

export const opinionsOf = ({ games, reviews }: Pick<SaveSummary, 'games' | 'reviews'>): Opinion[] =>
  games.flatMap((game) => reviews.filter((each) => each.game === game.index).map((each) => ({ ...each, game })));

const gamesOf = (opinions: readonly Opinion[]): number => new Set(opinions.map(({ game }) => game)).size;
const isWinner = ({ game, side }: Opinion): boolean => game.result?.winner === side;
const isLoser = ({ game, side }: Opinion): boolean => game.result?.winner === 1 - side;

export function ratingTable(opinions: readonly Opinion[], aims: Aims): ReportTable {
  const rated = opinions.filter(({ ratings }) => Object.keys(ratings).length > 0);
  const rows = Object.entries(aims).map(([aim, { name }]): ReportRow => {
    const given = rated.filter(({ ratings }) => ratings[aim] !== undefined);
    const meanOf = (some: Opinion[]): number | null => mean(some.flatMap(({ ratings }) => ratings[aim] ?? []));
    return {
      name,
      games: gamesOf(given),
      ratings: given.length,
      winners: meanOf(given.filter(isWinner)),
      losers: meanOf(given.filter(isLoser)),
      mean: meanOf(given),
    };
  });
  return {
    id: 'ratings',
    title: 'Ratings',
    lead: rated.length === 0 ? 'Nobody rated a game.' : `From 1, worst, to 5, in ${counted(rated.length, 'review')}.`,
    columns: [
      { key: 'name', label: 'Aim' },
      GAMES,
      { key: 'ratings', label: 'Ratings' },
      { key: 'winners', label: 'By winners', unit: 'decimal' },
      { key: 'losers', label: 'By losers', unit: 'decimal' },
      { key: 'mean', label: 'Mean', unit: 'decimal', full: 5 },
    ],
    rows: rated.length === 0 ? [] : rows,
  };
}

const tidy = ({ decidingPart }: Opinion): string => decidingPart.normalize().trim().replace(/\s+/g, ' ');

/** `noun` is the game's word for what its players name, such as "part". */
export function decidingPartTable(opinions: readonly Opinion[], noun: string): ReportTable {
  const named = opinions.filter((opinion) => tidy(opinion) !== '');
  const rows = [...grouped(named, (opinion) => tidy(opinion).toLowerCase()).values()].map((same): ReportRow => ({
    name: same.map(tidy)[0] ?? '',
    games: gamesOf(same),
    named: same.length,
    winners: howMany(same, isWinner),
    losers: howMany(same, isLoser),
  }));
  return {
    id: 'decidingParts',
    title: `Deciding ${noun}s`,
    lead: named.length === 0 ? 'Nobody named one.' : 'What the players said decided the game.',
    columns: [
      { key: 'name', label: capitalise(noun) },
      GAMES,
      { key: 'named', label: 'Times named' },
      { key: 'winners', label: 'By winners' },
      { key: 'losers', label: 'By losers' },
    ],
    rows: rows.sort(mostPlayedFirst),
  };
}
