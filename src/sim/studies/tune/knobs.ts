import type { Dice } from '../../../engine/core/dice';
import { sum } from '../../../engine/core/sum';
import { pluck } from '../../choose';
import type { Position } from './surface';

/** A number that may move: the values that it may have, in rising order, and the place among them of today's. */
export interface Knob {
  values: readonly number[];
  now: number;
}

/** For each knob, the place of a value. */
export type Point = readonly number[];

/** A number nearer zero than this moves as if it were this large, or 0 → 1 would be an endless change. */
const LEAST_SIZE = 4;
/** Of two changes that are otherwise as small, the one to fewer numbers is the smaller. */
const COST_OF_TOUCHING = 0.05;

export const startOf = (knobs: readonly Knob[]): Point => knobs.map(({ now }) => now);

const moveOf = ({ values, now }: Knob, place = now): number => (values[place] ?? 0) - (values[now] ?? 0);

/** How large a change is: each number's move as a share of the number, added up. */
export const sizeOf = (knobs: readonly Knob[], point: Point): number =>
  sum(
    knobs.map((knob, at) => {
      const share = Math.abs(moveOf(knob, point[at])) / Math.max(LEAST_SIZE, Math.abs(knob.values[knob.now] ?? 0));
      return share && share + COST_OF_TOUCHING;
    }),
  );

export const positionOf = (knobs: readonly Knob[], point: Point): Position =>
  knobs.map(
    (knob, at) => moveOf(knob, point[at]) / (Math.max(-moveOf(knob, 0), moveOf(knob, knob.values.length - 1)) || 1),
  );

export const distinct = (points: readonly Point[]): Point[] => [
  ...new Map(points.map((point) => [point.join(), point])).values(),
];

/** A Latin hypercube that crowds toward the ends of each range, where a slope shows best. */
export function spread(knobs: readonly Knob[], count: number, dice: Dice): Point[] {
  const columns = knobs.map(({ values }) =>
    Array.from({ length: count }, (_, at) =>
      Math.round(((values.length - 1) * (1 - Math.cos((Math.PI * at) / Math.max(1, count - 1)))) / 2),
    ),
  );
  return Array.from({ length: count }, () => columns.map((column) => pluck(column, dice) ?? 0));
}

const moved = (knobs: readonly Knob[], point: Point, at: number, by: number): Point =>
  point.with(at, Math.min((knobs[at]?.values.length ?? 1) - 1, Math.max(0, (point[at] ?? 0) + by)));

/** The points that differ in one number: by a step, a stride, or all the way back to today's value. */
export const neighboursOf = (knobs: readonly Knob[], point: Point): Point[] =>
  knobs.flatMap(({ values, now }, at) => {
    const stride = Math.ceil(values.length / 5);
    return [1, -1, stride, -stride, now - (point[at] ?? 0)].map((by) => moved(knobs, point, at, by));
  });

/** The points that take back some or all of one number's move, and may make up for it with another. */
export const tradesOf = (knobs: readonly Knob[], point: Point): Point[] =>
  knobs.flatMap(({ now }, at) => {
    const back = now - (point[at] ?? 0);
    const lesser = back === 0 ? [] : [Math.sign(back), back].map((by) => moved(knobs, point, at, by));
    return lesser.flatMap((each) => [each, ...neighboursOf(knobs, each)]);
  });
