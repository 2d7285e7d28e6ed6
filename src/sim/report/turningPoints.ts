import type { Side } from '../../engine/core/sides';

export interface TurningPoint {
  /** The moment for the replay to show: how many of the record's events had happened. */
  at: number;
  round: number;
  /** The side that gained, and by how many points of lead. */
  side: Side;
  swing: number;
  text: string;
}

/** A change in the first side's lead. */
export type Swing = Omit<TurningPoint, 'side'>;

/** The three that moved the lead most, in the order in which they happened. */
export const greatestSwings = (swings: readonly Swing[]): TurningPoint[] =>
  swings
    .filter(({ swing }) => Math.abs(swing) > 1e-9)
    .map((point): TurningPoint => ({ ...point, side: point.swing > 0 ? 0 : 1, swing: Math.abs(point.swing) }))
    .sort((a, b) => b.swing - a.swing)
    .slice(0, 3)
    .sort((a, b) => a.at - b.at);
