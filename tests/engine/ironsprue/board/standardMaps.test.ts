import { describe, expect, test } from 'vitest';
import causeway from '../../../../rules/maps/causeway.json';
import flat from '../../../../rules/maps/flat.json';
import foundry from '../../../../rules/maps/foundry.json';
import quarry from '../../../../rules/maps/quarry.json';
import reservoir from '../../../../rules/maps/reservoir.json';
import tenements from '../../../../rules/maps/tenements.json';
import { deploymentArea } from '../../../../src/engine/ironsprue/board/ends';
import { ALL_HEXES, distance, halfTurn, type Hex, HEX_COUNT, rowOf, ROWS } from '../../../../src/engine/core/hex';
import { type Board, boardOf } from '../../../../src/engine/ironsprue/board/map';
import { mapSchema } from '../../../../src/engine/ironsprue/board/mapSchema';
import { mapFaults } from '../../../../src/engine/ironsprue/board/mapFaults';
import { sight } from '../../../../src/engine/ironsprue/board/sight';
import { SIGHT_RULES } from './sketch';

const named = (file: unknown): [string, Board] => {
  const map = mapSchema.parse(file);
  return [map.name, boardOf(map)];
};
const ZONED = [quarry, foundry, causeway, reservoir, tenements].map(named);

describe.each([...ZONED, named(flat)])('%s', (_, board) => {
  test('H1: it has no faults, and describes itself', () => {
    expect(mapFaults(board.map)).toEqual([]);
    expect(mapFaults(board.map, { rows: 2, cliff: 2 })).toEqual([]);
    expect(board.map.description).toMatch(/^[^.]+\.$/);
  });

  test('H1: the deployment areas are the outer two rows, and twins', () => {
    const top = deploymentArea(board, 'top', 2);
    expect(new Set(top.map(rowOf))).toEqual(new Set([0, 1]));
    expect(deploymentArea(board, 'bottom', 2)).toEqual(top.map(halfTurn).reverse());
  });

  test('H4: sight is mutual, and sight and cover are the same after a half turn', () => {
    const clear = new Uint8Array(HEX_COUNT ** 2);
    const covered = new Uint8Array(HEX_COUNT ** 2);
    const pair = (from: Hex, to: Hex): number => from * HEX_COUNT + to;
    for (const from of ALL_HEXES) {
      for (const to of ALL_HEXES) {
        const seen = sight(board, SIGHT_RULES, from, to);
        clear[pair(from, to)] = Number(seen.clear);
        covered[pair(from, to)] = Number(seen.wall !== null);
      }
    }
    const mismatches: string[] = [];
    for (const from of ALL_HEXES) {
      for (const to of ALL_HEXES) {
        const [here, turned] = [pair(from, to), pair(halfTurn(from), halfTurn(to))];
        if (clear[here] !== clear[pair(to, from)]) mismatches.push(`${from} to ${to}: sight is one-way`);
        if (clear[here] !== clear[turned]) mismatches.push(`${from} to ${to}: sight changes when turned`);
        if (covered[here] !== covered[turned]) mismatches.push(`${from} to ${to}: cover changes when turned`);
      }
    }
    expect(mismatches.slice(0, 10)).toEqual([]);
  });
});

describe.each(ZONED)('%s', (_, board) => {
  test('H1: it has hills, walls, foliage and four zones of seven hexes', () => {
    expect(new Set(board.height)).toEqual(new Set([0, 1, 2, 3]));
    expect(board.terrain).toEqual(expect.arrayContaining(['lowWall', 'highWall', 'foliage']));
    expect(board.zones.map((zone) => zone.length)).toEqual([7, 7, 7, 7]);
  });

  test('H1: no zone hex is hidden from every far-side zone hex within a distance of 10', () => {
    const inTopHalf = ([centre = 0]: readonly Hex[]): boolean => rowOf(centre) < ROWS / 2;
    const safe = board.zones.flatMap((zone) => {
      const watchers = board.zones.filter((other) => inTopHalf(other) !== inTopHalf(zone)).flat();
      return zone.filter(
        (hex) => !watchers.some((from) => distance(from, hex) <= 10 && sight(board, SIGHT_RULES, from, hex).clear),
      );
    });
    expect(safe).toEqual([]);
  });
});

test('H1: Flat is open and level, and has no zones', () => {
  const [, board] = named(flat);
  expect([new Set(board.terrain), new Set(board.height), board.zones]).toEqual([new Set(['open']), new Set([0]), []]);
});
