import { expect, test } from 'vitest';
import { AIM_COUNT, inWedge } from '../../../src/engine/core/cone';
import { ALL_HEXES, colOf, type Hex, hexAt, neighbours, rowOf } from '../../../src/engine/core/hex';

const AIMS = Array.from({ length: AIM_COUNT }, (_, aim) => aim);
const APEX = hexAt(15, 10);

/** Clockwise from due east, worked from columns and rows alone. */
function degrees(from: Hex, to: Hex): number {
  const x = (hex: Hex): number => colOf(hex) + (rowOf(hex) % 2) / 2;
  return (Math.atan2(((rowOf(to) - rowOf(from)) * Math.sqrt(3)) / 2, x(to) - x(from)) * 180) / Math.PI;
}

test('E7: the cone has twelve aims', () => {
  expect(AIM_COUNT).toBe(12);
});

test.each(AIMS)('E7: aim %i covers the hexes within 30° of its bearing', (aim) => {
  for (const apex of [APEX, hexAt(16, 9), hexAt(0, 0), hexAt(31, 19)]) {
    const offBearing = (hex: Hex): number => Math.abs(((degrees(apex, hex) - 30 * aim + 900) % 360) - 180);
    const expected = ALL_HEXES.filter((hex) => hex !== apex && offBearing(hex) <= 30 + 1e-9);
    expect(ALL_HEXES.filter((hex) => inWedge(apex, aim, hex))).toEqual(expected);
  }
});

test('E7: edges are included', () => {
  const aimsCovering = (hex: Hex): number[] => AIMS.filter((aim) => inWedge(APEX, aim, hex));
  expect(aimsCovering(hexAt(20, 10))).toEqual([0, 1, 11]);
  expect(aimsCovering(hexAt(15, 14))).toEqual([2, 3, 4]);
  expect(aimsCovering(hexAt(20, 11))).toEqual([0, 1]);
});

test('E7: an aim covers one neighbour or two, and never the watcher', () => {
  const covered = AIMS.map((aim) => [APEX, ...neighbours(APEX)].filter((hex) => inWedge(APEX, aim, hex)).length);
  expect(covered).toEqual([1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2]);
});
