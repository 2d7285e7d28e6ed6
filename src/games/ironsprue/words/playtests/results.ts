import { opponent, type Side, SIDES } from '../../../../engine/core/sides';
import type { GameSummary } from './summary';
import { grouped, howMany, mean, shareOf } from '../../../../sim/arithmetic';
import { GAMES, mostPlayedFirst, type ReportRow, type ReportTable } from '../../../../sim/tables/table';

export type Finished = GameSummary & { result: NonNullable<GameSummary['result']> };

export const isFinished = (game: GameSummary): game is Finished => game.result !== null;

export function mapTable(games: readonly Finished[]): ReportTable {
  const rows = [...grouped(games, ({ map }) => map)].map(([name, played]): ReportRow => {
    const begun = played.flatMap(({ firstPlacer: first, result }) => (first === null ? [] : [{ first, ...result }]));
    return {
      name,
      games: played.length,
      firstWon: howMany(begun, ({ first, winner }) => winner === first),
      secondWon: howMany(begun, ({ first, winner }) => winner === opponent(first)),
      drawn: howMany(played, ({ result }) => result.winner === null),
      lead: mean(begun.map(({ first, score }) => score[first] - score[opponent(first)])),
      wipeOuts: howMany(played, ({ result }) => result.reason === 'wipeOut'),
      conceded: howMany(played, ({ result }) => result.reason === 'conceded'),
    };
  });
  return {
    id: 'maps',
    title: 'Results by map',
    lead: 'First is the side that placed a mech first, and its lead is the mean, in points. A game conceded before then has no First.',
    columns: [
      { key: 'name', label: 'Map' },
      GAMES,
      { key: 'firstWon', label: 'First won' },
      { key: 'secondWon', label: 'Second won' },
      { key: 'drawn', label: 'Drawn' },
      { key: 'lead', label: 'First’s lead', unit: 'decimal' },
      { key: 'wipeOuts', label: 'Wipe-outs' },
      { key: 'conceded', label: 'Conceded' },
    ],
    rows: rows.sort(mostPlayedFirst),
  };
}

/** A game in which both sides field the same thing says nothing of its strength, so it is neither won nor lost. */
export function fieldedTable(games: readonly Finished[], by: 'kit' | 'pilot'): ReportTable {
  const mechs = games.flatMap((game) => game.mechs.map((mech) => ({ ...mech, game })));
  const rows = [...grouped(mechs, (mech) => mech[by])].map(([name, all]): ReportRow => {
    const outcomes = [...grouped(all, ({ game }) => game)].map(([{ result }, fielded]) => {
      const [side, other] = SIDES.filter((each) => fielded.some((mech) => mech.side === each));
      if (other !== undefined) return 'both';
      if (result.winner === null) return 'drawn';
      return result.winner === side ? 'won' : 'lost';
    });
    const times = (outcome: (typeof outcomes)[number]): number => howMany(outcomes, (each) => each === outcome);
    const wrecks = howMany(all, ({ destroyed }) => destroyed);
    return {
      name,
      games: outcomes.length,
      bothSides: times('both'),
      won: times('won'),
      lost: times('lost'),
      drawn: times('drawn'),
      winRate: shareOf(times('won'), outcomes.length - times('both')),
      destroyed: shareOf(wrecks, all.length),
    };
  });
  return {
    id: `${by}s`,
    title: `Results by ${by}`,
    lead: `A game is won or lost only if one side alone fielded the ${by}.`,
    columns: [
      { key: 'name', label: by === 'kit' ? 'Kit' : 'Pilot' },
      GAMES,
      { key: 'bothSides', label: 'Both sides' },
      { key: 'won', label: 'Won' },
      { key: 'lost', label: 'Lost' },
      { key: 'drawn', label: 'Drawn' },
      { key: 'winRate', label: 'Win rate', unit: 'share', full: 1 },
      { key: 'destroyed', label: 'Destroyed', unit: 'share' },
    ],
    rows: rows.sort(mostPlayedFirst),
  };
}

const trailing = (leads: readonly number[]): Side[] =>
  leads.filter((lead) => lead !== 0).map((lead) => (lead > 0 ? 1 : 0));

export function comebackTable(games: readonly Finished[], rounds: number): ReportTable {
  const half = Math.ceil(rounds / 2);
  const setbacks: Record<string, (game: Finished) => Side[]> = {
    'Behind on points after any round': ({ leads, rounds: last }) => trailing(leads.slice(0, Math.max(0, last - 1))),
    [`Behind on points after round ${half}`]: ({ leads }) => trailing(leads.slice(half - 1, half)),
    'Lost the first mech': ({ firstLoss }) => (firstLoss === null ? [] : [firstLoss]),
  };
  const rows = Object.entries(setbacks).map(([name, behind]): ReportRow => {
    const met = games.filter((game) => behind(game).length > 0);
    const won = howMany(met, (game) => behind(game).some((side) => side === game.result.winner));
    return { name, games: met.length, comebacks: won, rate: shareOf(won, met.length) };
  });
  return {
    id: 'comebacks',
    title: 'Comebacks',
    lead: 'How often a side met a setback and still won.',
    columns: [
      { key: 'name', label: 'Setback' },
      GAMES,
      { key: 'comebacks', label: 'Still won' },
      { key: 'rate', label: 'Share', unit: 'share', full: 1 },
    ],
    rows: games.length === 0 ? [] : rows,
  };
}
