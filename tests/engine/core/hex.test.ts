import { expect, test } from 'vitest';
import {
  ALL_HEXES,
  axialOf,
  colOf,
  distance,
  fromAxial,
  halfTurn,
  hexAt,
  isOnBoard,
  neighbours,
  OFF_BOARD,
  rowOf,
} from '../../../src/engine/core/hex';

const around = (col: number, row: number): string =>
  neighbours(hexAt(col, row))
    .map((hex) => `${colOf(hex)},${rowOf(hex)}`)
    .join(' ');

test('A1: the board is 32 hexes wide and 20 high', () => {
  expect(ALL_HEXES).toHaveLength(640);
  expect([colOf(639), rowOf(639)]).toEqual([31, 19]);
  for (const off of [hexAt(-1, 5), hexAt(32, 5), hexAt(5, -1), hexAt(5, 20)]) expect(off).toBe(OFF_BOARD);
  expect([-1, 0, 1.5, 639, 640].map(isOnBoard)).toEqual([false, true, false, true, false]);
});

test('A1: odd rows are shifted right', () => {
  expect(around(5, 4)).toBe('6,4 5,5 4,5 4,4 4,3 5,3');
  expect(around(5, 5)).toBe('6,5 6,6 5,6 4,5 5,4 6,4');
});

test('A1: the board does not wrap at its edges', () => {
  expect(around(0, 0)).toBe('1,0 0,1');
  expect(around(31, 1)).toBe('31,2 30,1 31,0');
});

test('A1: axial coordinates name the same hex', () => {
  expect(ALL_HEXES.map(axialOf).map(({ q, r }) => fromAxial(q, r))).toEqual(ALL_HEXES);
  expect(() => axialOf(OFF_BOARD)).toThrow(RangeError);
});

test('A1: a half turn mirrors both column and row', () => {
  expect(ALL_HEXES.map(halfTurn)).toEqual(ALL_HEXES.map((hex) => hexAt(31 - colOf(hex), 19 - rowOf(hex))));
});

test('A1: distance is the fewest steps, before and after a half turn', () => {
  for (const from of [hexAt(0, 0), hexAt(31, 0), hexAt(15, 9), hexAt(8, 12)]) {
    const steps = new Map([[from, 0]]);
    for (const [hex, count] of steps) {
      for (const next of neighbours(hex)) if (!steps.has(next)) steps.set(next, count + 1);
    }
    const fewest = ALL_HEXES.map((hex) => steps.get(hex));
    expect(ALL_HEXES.map((hex) => distance(from, hex))).toEqual(fewest);
    expect(ALL_HEXES.map((hex) => distance(halfTurn(from), halfTurn(hex)))).toEqual(fewest);
  }
});
