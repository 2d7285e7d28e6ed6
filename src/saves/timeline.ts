import type { Side } from '../engine/core/sides';

/** The lengths of step that a replay offers. */
export const STRIDES = ['die', 'action', 'turn'] as const;
export type Stride = (typeof STRIDES)[number];

/** Every `at` in a timeline is a moment: how many events have happened. */
export interface TimelineMark {
  at: number;
  /** Something lesser, of the game's own choosing, a piece destroyed, or points scored. */
  kind: 'minor' | 'kill' | 'score';
  /** Whose loss or deed it is. */
  side: Side | null;
  text: string;
}

/** A round of a game, counted from 0, or as round 0 its deployment. */
export interface TimelineSpan {
  at: number;
  game: number;
  round: number;
}

export interface Timeline {
  /** The first moment with a board to show. */
  first: number;
  last: number;
  /** Where a step of each length may land, in order. */
  stops: Record<Stride, number[]>;
  spans: TimelineSpan[];
  marks: TimelineMark[];
  /** The game's own words for each length of step, each kind of mark, and one game of a match. */
  names: Record<Stride | TimelineMark['kind'] | 'game', string>;
}

/** The moments in order, from `first` to `last`, which are always among them. */
export function stopsBetween(
  first: number,
  last: number,
  moments: Record<Stride, Iterable<number>>,
): Timeline['stops'] {
  const ordered = (stride: Stride): number[] =>
    [...new Set([first, ...moments[stride], last])].filter((at) => at >= first).sort((a, b) => a - b);
  return { die: ordered('die'), action: ordered('action'), turn: ordered('turn') };
}

/** Where one step from `at` lands, forward or back. At either end it stays there. */
export function stepFrom({ stops, first, last }: Timeline, at: number, stride: Stride, way: 1 | -1): number {
  return way > 0
    ? (stops[stride].find((stop) => stop > at) ?? last)
    : (stops[stride].findLast((stop) => stop < at) ?? first);
}
