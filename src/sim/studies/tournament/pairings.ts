import { SIDES } from '../../../engine/core/sides';
import type { Contender } from '../../batch';
import { contendersOf, type Standing, standingOf } from '../../standings';
import { addTally, emptyTally, keyOf, type Tally } from '../../tally';

/** Places in the list of rosters. The earlier one is the batch's first contender. */
export type Pairing = [first: number, second: number];

/** How each row's roster fared against each column's. Null where a roster would meet itself. */
export type Matrix = (Standing | null)[][];

export const pairingsOf = (count: number): Pairing[] =>
  Array.from({ length: count }, (_, first) =>
    Array.from({ length: count - first - 1 }, (_, later): Pairing => [first, first + later + 1]),
  ).flat();

const keysOf = (contender: Contender): string[] =>
  ['won', 'decided'].map((figure) => keyOf('contenders', figure, contender));

const KEPT = [keyOf('games', 'failed'), ...SIDES.flatMap(keysOf)];

/** Who won and which games failed, which is all that a tournament reads. */
export const winsOnly = ({ pairs, ratios, failures }: Tally): Tally => ({
  ...{ pairs, failures, heat: {} },
  ratios: Object.fromEntries(Object.entries(ratios).filter(([key]) => KEPT.includes(key))),
});

/** `tallies` are in the order of `pairingsOf`. */
export function matrixOf(names: readonly string[], tallies: readonly Tally[]): Matrix {
  const matrix: Matrix = names.map(() => names.map(() => null));
  pairingsOf(names.length).forEach(([first, second], at) => {
    const [ofFirst, ofSecond] = contendersOf(tallies[at] ?? emptyTally(), 0, [names[first] ?? '', names[second] ?? '']);
    matrix[first]?.splice(second, 1, { ...ofFirst, id: String(first) });
    matrix[second]?.splice(first, 1, { ...ofSecond, id: String(second) });
  });
  return matrix;
}

/** Each roster's record over all of its games. */
export const overallOf = (names: readonly string[], tallies: readonly Tally[]): Standing[] =>
  names.map((name, place) => {
    const total = emptyTally();
    pairingsOf(names.length).forEach((pairing, at) => {
      const contender = SIDES.find((side) => pairing[side] === place);
      if (contender === undefined) return;
      const own = keysOf(contender).map((key) => tallies[at]?.ratios[key] ?? []);
      const ratios = Object.fromEntries(keysOf(0).map((key, figure) => [key, own[figure] ?? []]));
      addTally(total, { ...emptyTally(), ratios });
    });
    return { ...standingOf(total, 0, 'contenders', { id: '0', name }), id: String(place) };
  });
