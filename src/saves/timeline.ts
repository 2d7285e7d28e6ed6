import type { Rules, Types } from '../engine/core/rules';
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

type EventTypes<T extends Types> = readonly T['event']['type'][];

/** How a game's events divide into steps. Its spans begin at each `battleBegan` and `roundBegan`. */
interface TimelinePlan<T extends Types> {
  hasDice(event: T['event']): boolean;
  /** What a die does at once, which is shown with it. */
  effects: EventTypes<T>;
  /** Whatever came before one of these, and before any `preludes` that lead up to it, is a complete action. */
  beginnings: EventTypes<T>;
  preludes: EventTypes<T>;
  /** Each is an action by itself, and each of the `wholes` also a turn. */
  steps: EventTypes<T>;
  wholes: EventTypes<T>;
  /** `state` is the state after the event. */
  markOf(state: T['state'], event: T['event']): Omit<TimelineMark, 'at'> | null;
  spanOf(state: T['state']): Omit<TimelineSpan, 'at'>;
  names(state: T['state']): Omit<Timeline['names'], Stride>;
}

function momentsOf<T extends Types>(events: readonly T['event'][], plan: TimelinePlan<T>): Record<Stride, number[]> {
  const moments: Record<Stride, number[]> = { die: [], action: [], turn: [] };
  const is = (at: number, types: readonly string[]): boolean => types.some((type) => type === events[at]?.type);
  events.forEach((event, index) => {
    let [before, after] = [index, index + 1];
    if (plan.hasDice(event)) {
      while (is(after, plan.effects)) after++;
      moments.die.push(after);
    } else if (is(index, plan.beginnings)) {
      while (is(before - 1, ['decided', 'reseeded', ...plan.preludes])) before--;
      moments.action.push(before);
    } else if (is(index, plan.wholes) || is(index, plan.steps)) {
      moments.action.push(after);
      if (is(index, plan.wholes)) moments.turn.push(after);
    }
  });
  return moments;
}

/** Null until a battle has begun. */
export function buildTimeline<T extends Types>(
  rules: Rules<T>,
  events: readonly T['event'][],
  plan: TimelinePlan<T>,
): Timeline | null {
  const state = rules.empty();
  const [spans, marks]: [TimelineSpan[], TimelineMark[]] = [[], []];
  for (const [index, event] of events.entries()) {
    rules.evolve(state, event);
    const mark = plan.markOf(state, event);
    if (mark) marks.push({ ...mark, at: index + 1 });
    if (event.type === 'battleBegan' || event.type === 'roundBegan')
      spans.push({ at: index + 1, ...plan.spanOf(state) });
  }
  const [first, last] = [spans[0]?.at, events.length];
  if (first === undefined) return null;
  const names = { die: 'die', action: 'action', turn: 'turn', ...plan.names(state) };
  return { first, last, stops: stopsBetween(first, last, momentsOf(events, plan)), spans, marks, names };
}

/** Where one step from `at` lands, forward or back. At either end it stays there. */
export function stepFrom({ stops, first, last }: Timeline, at: number, stride: Stride, way: 1 | -1): number {
  return way > 0
    ? (stops[stride].find((stop) => stop > at) ?? last)
    : (stops[stride].findLast((stop) => stop < at) ?? first);
}
