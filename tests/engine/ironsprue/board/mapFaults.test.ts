import { expect, test } from 'vitest';
import { ALL_HEXES, colOf, distance, halfTurn, type Hex, hexAt, rowOf } from '../../../../src/engine/core/hex';
import { mapFaults } from '../../../../src/engine/ironsprue/board/mapFaults';
import { type Feature, type Place, sketch } from './sketch';

const ZONES: Place[] = [
  [8, 5],
  [23, 14],
];

/** High walls on the hexes picked and on their twins. */
const walls = (picked: (hex: Hex) => boolean): Feature[] =>
  ALL_HEXES.filter((hex) => picked(hex) || picked(halfTurn(hex))).map((hex) => [colOf(hex), rowOf(hex), 'H']);

test('H1: a map that is the same after a half turn has no faults, with zones or without', () => {
  expect(mapFaults(sketch([]))).toEqual([]);
  expect(
    mapFaults(
      sketch(
        [
          [8, 5, 'l', 2],
          [23, 14, 'l', 2],
        ],
        ZONES,
      ),
    ),
  ).toEqual([]);
});

test('H1: terrain must be the same after a half turn', () => {
  expect(mapFaults(sketch([[3, 4, 'l']]))).toEqual([
    'The terrain must be the same after a half turn, but column 3, row 4 is a low wall and column 28, row 15 is open ground (H1).',
  ]);
});

test('H1: height must be the same after a half turn', () => {
  expect(mapFaults(sketch([[28, 15, '.', 2]]))).toEqual([
    'The height must be the same after a half turn, but column 3, row 4 is at level 0 and column 28, row 15 is at level 2 (H1).',
  ]);
});

test('H1: a zone must lie wholly on the board', () => {
  expect(
    mapFaults(
      sketch(
        [],
        [
          [0, 5],
          [31, 14],
        ],
      ),
    ),
  ).toEqual(['Zone A (column 0, row 5) runs off the edge of the board (H1).']);
});

test('H1: a zone may not hold a high wall', () => {
  expect(
    mapFaults(
      sketch(
        walls((hex) => hex === hexAt(9, 5)),
        ZONES,
      ),
    ),
  ).toEqual(['Zone A (column 8, row 5) holds a high wall at column 9, row 5 (H1).']);
});

test('H1: zones may touch but not overlap', () => {
  expect(mapFaults(sketch([], [...ZONES, [11, 5], [20, 14]]))).toEqual([]);
  expect(mapFaults(sketch([], [...ZONES, [10, 5], [21, 14]]))).toEqual([
    'Zones A (column 8, row 5) and C (column 10, row 5) overlap at column 9, row 5 (H1).',
  ]);
});

test('H1: every zone needs a twin', () => {
  expect(mapFaults(sketch([], [[8, 5]]))).toEqual([
    'Zone A (column 8, row 5) has no twin after a half turn: it needs one centred on column 23, row 14 (H1).',
  ]);
});

test('H1: each end needs room for three mechs', () => {
  const leaving = (room: number): string[] => mapFaults(sketch(walls((hex) => rowOf(hex) < 2 && hex >= room)));
  expect(leaving(3)).toEqual([]);
  expect(leaving(2)).toEqual([
    'The top 2 rows must have room to deploy 3 mechs, but high walls leave room for 2 (H1).',
  ]);
});

test('H1: a walled-in zone cannot be reached', () => {
  expect(
    mapFaults(
      sketch(
        walls((hex) => distance(hex, hexAt(8, 5)) === 2),
        ZONES,
      ),
    ),
  ).toEqual(['Zone A (column 8, row 5) cannot be reached from the top end (H1).']);
});

test('H1: a zone must be reachable from the far end too', () => {
  expect(
    mapFaults(
      sketch(
        walls((hex) => rowOf(hex) === 9),
        ZONES,
      ),
    ),
  ).toEqual(['Zone B (column 23, row 14) cannot be reached from the top end (H1).']);
  expect(
    mapFaults(
      sketch(
        walls((hex) => rowOf(hex) === 9 && colOf(hex) !== 15),
        ZONES,
      ),
    ),
  ).toEqual([]);
});

test('H1: only the first fault of each kind is reported', () => {
  const bank = Array.from({ length: 32 }, (_, col): Feature => [col, 3, 'f', 1]);
  expect(
    mapFaults(
      sketch(bank, [
        [4, 8],
        [12, 8],
      ]),
    ),
  ).toHaveLength(3);
});
