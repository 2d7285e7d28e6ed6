import { type Side, SIDES } from '../../engine/core/sides';
import { capitalise } from '../../engine/core/text';
import { grouped, howMany, shareOf } from '../arithmetic';
import { GAMES, mostPlayedFirst, type ReportColumn, type ReportRow, type ReportTable, WIN_RATE } from '../tables/table';

interface Decided {
  result: { winner: Side | null };
}

interface Contested extends Decided {
  rounds: number;
  /** The first side's lead in points at the end of each round. */
  leads: number[];
  /** The side that first lost a mech. */
  firstLoss: Side | null;
}

/** What a table counts, and the share that its last column gives. */
interface Fielding {
  id: string;
  noun: string;
  fate: Pick<ReportColumn, 'key' | 'label'>;
}

/** One thing that a side brought to a game, and whether it `met` the table's fate. */
export interface Fielded {
  name: string;
  side: Side;
  met: boolean;
}

export const DESTROYED = { key: 'destroyed', label: 'Destroyed' };

/** A game in which both sides field the same thing says nothing of its strength, so it is neither won nor lost. */
export function fieldedTable<G extends Decided>(
  games: readonly G[],
  { id, noun, fate }: Fielding,
  fieldedIn: (game: G) => Fielded[],
): ReportTable {
  const pieces = games.flatMap((game) => fieldedIn(game).map((piece) => ({ ...piece, game })));
  const rows = [...grouped(pieces, ({ name }) => name)].map(([name, all]): ReportRow => {
    const outcomes = [...grouped(all, ({ game }) => game)].map(([{ result }, fielded]) => {
      const [side, other] = SIDES.filter((each) => fielded.some((piece) => piece.side === each));
      if (other !== undefined) return 'both';
      if (result.winner === null) return 'drawn';
      return result.winner === side ? 'won' : 'lost';
    });
    const times = (outcome: (typeof outcomes)[number]): number => howMany(outcomes, (each) => each === outcome);
    return {
      name,
      games: outcomes.length,
      bothSides: times('both'),
      won: times('won'),
      lost: times('lost'),
      drawn: times('drawn'),
      winRate: shareOf(times('won'), outcomes.length - times('both')),
      [fate.key]: shareOf(
        howMany(all, ({ met }) => met),
        all.length,
      ),
    };
  });
  return {
    id,
    title: `Results by ${noun}`,
    lead: `A game is won or lost only if one side alone fielded the ${noun}.`,
    columns: [
      { key: 'name', label: capitalise(noun) },
      GAMES,
      { key: 'bothSides', label: 'Both sides' },
      { key: 'won', label: 'Won' },
      { key: 'lost', label: 'Lost' },
      { key: 'drawn', label: 'Drawn' },
      WIN_RATE,
      { ...fate, unit: 'share' },
    ],
    rows: rows.sort(mostPlayedFirst),
  };
}

const trailing = (leads: readonly number[]): Side[] =>
  leads.filter((lead) => lead !== 0).map((lead) => (lead > 0 ? 1 : 0));

export function comebackTable(games: readonly Contested[], rounds: number): ReportTable {
  const half = Math.ceil(rounds / 2);
  const setbacks: Record<string, (game: Contested) => Side[]> = {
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
