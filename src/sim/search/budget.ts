import { MOST_GAMES } from '../batch';

/** How a search spends its budget, in pairs of games. */
export interface Budget {
  /** On random rosters, of which the winners play on. */
  heats: number;
  /** On changes and crosses of the best so far. */
  breeding: number;
  /** On a race between the best of all. */
  final: number;
  /** On the winner's fresh games, against each opponent. */
  fresh: number;
  /** On the winner with one choice undone: how many choices, and the pairs for each against each opponent. */
  undone: { choices: number; pairs: number };
}

const MOST_CHOICES = 6;
/** With fewer pairs than this, not even a large fall would show. */
const FEWEST_PAIRS_FOR_CHOICE = 20;
const SHARE_FOR_CHOICES = 0.15;
/** A small budget gives up to a quarter of its games to get this many fresh pairs. */
const FRESH_PAIRS = 100;

const fewestGames = (opponents: number): number => Math.max(20, 8 * opponents);

export function budgetFaults(games: number, opponents: number): string[] {
  const fewest = fewestGames(opponents);
  const isFine = Number.isInteger(games) && games >= fewest && games <= MOST_GAMES;
  return isFine ? [] : [`This search needs a budget of ${fewest} to ${MOST_GAMES} games.`];
}

export function budgetOf(games: number, opponents: number): Budget {
  const pairs = Math.floor(games / 2);
  const fresh = Math.floor(Math.max(pairs / 10, Math.min(pairs / 4, FRESH_PAIRS), opponents) / opponents);
  const forChoices = SHARE_FOR_CHOICES * pairs;
  const choices = Math.min(MOST_CHOICES, Math.floor(forChoices / Math.max(FEWEST_PAIRS_FOR_CHOICE, opponents)));
  const undone = { choices, pairs: choices === 0 ? 0 : Math.floor(forChoices / choices / opponents) };
  const left = pairs - opponents * (fresh + choices * undone.pairs);
  const [heats, final] = [Math.ceil(0.2 * left), Math.floor(0.12 * left)];
  return { heats, breeding: left - heats - final, final, fresh, undone };
}
