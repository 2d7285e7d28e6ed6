import { type Interval, marginOf } from '../../statistics';
import type { Matrix } from './pairings';

/** Wins less losses, as a share of the games: from −1 to 1, with its 95% interval. */
export interface Lead extends Interval {
  value: number;
}

const LEVEL: Lead = { value: 0, low: 0, high: 0 };

/**
 * Each row's lead over each column. With no draws the interval is the win rate's own, on another scale. With draws it
 * is a little wider than it need be.
 */
export const leadsOf = (matrix: Matrix): Lead[][] =>
  matrix.map((cells, row) =>
    cells.map((own, column) => {
      const other = matrix[column]?.[row];
      if (!own || !other) return LEVEL;
      const value = own.games === 0 ? 0 : (own.wins - own.losses) / own.games;
      return { value, low: own.low - other.high, high: own.high - other.low };
    }),
  );

/** A lead as a score, in which a draw is half a win. */
export const scoreOf = (lead: number): number => (1 + lead) / 2;

/** A lead that the same games leave just as believable. `deviations` is a draw from the standard normal curve. */
export const plausibleLead = (lead: Lead, deviations: number): number =>
  Math.max(-1, Math.min(1, (lead.low + lead.high) / 2 + (deviations * marginOf(lead)) / 1.96));
