import './browser';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { ALL_HEXES, distance, halfTurn, HEX_COUNT, hexAt } from '../../../../src/engine/core/hex';
import { mapFindings } from '../../../../src/engine/ironsprue/board/mapFaults';
import { readDraftMap, writeMap } from '../../../../src/games/ironsprue/files/mapFile';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { TWO_PEOPLE } from '../../../../src/store/match/seats';
import { playKits } from '../../../../src/games/ironsprue/newMatch/start';
import { mapShelf } from '../../../../src/games/ironsprue/workshop/maps/mapShelf';
import { setMapEditor, useMapEditor } from '../../../../src/games/ironsprue/workshop/maps/editor';
import { swept } from '../../../../src/store/packs/hexBrush';
import { blankMap, painted, zoneToggled } from '../../../../src/games/ironsprue/workshop/maps/painting';
import { viewFrom } from '../../../../src/games/ironsprue/workshop/maps/previews';
import { playMap } from '../../../../src/games/ironsprue/workshop/maps/playMap';
import { notify } from '../../../../src/store/notice';
import { pickOnMap, stroke } from '../../../../src/games/ironsprue/workshop/maps/edits';
import { editedPack } from '../../../../src/games/ironsprue/workshop/packs';
import { undo } from '../../../../src/store/undo';
import { stepWorkshop } from '../../../../src/games/ironsprue/workshop/navigation';

const { copyMap, deleteMap, importMap, newMap, editedMap } = mapShelf;

const BLANK = blankMap('blank', 'Blank');
const WALL = { terrain: 'highWall' } as const;
const anyHex = fc.nat(HEX_COUNT - 1);
const row = (at: number) => ALL_HEXES.slice(hexAt(0, at), hexAt(0, at + 1));
const failed = (map = editedMap()) => mapFindings(map).map(({ demand }) => demand);

beforeEach(() => setMapEditor(useMapEditor.getInitialState()));

test('H1: paint lands on a hex and on its twin, and leaves the other layer', () => {
  const map = painted(painted(BLANK, [hexAt(2, 0)], { level: 3 }), [hexAt(2, 0)], { terrain: 'water' });
  expect([map.terrain[0], map.height[0]]).toEqual(['..w'.padEnd(32, '.'), '003'.padEnd(32, '0')]);
  expect([map.terrain[19], map.height[19]]).toEqual(['w..'.padStart(32, '.'), '300'.padStart(32, '0')]);
});

test('H1: no strokes and no zones can make a map lopsided', () => {
  const paints = fc.constantFrom(WALL, { terrain: 'slag' } as const, { level: 2 }, null);
  fc.assert(
    fc.property(fc.array(fc.tuple(paints, anyHex, anyHex, fc.nat(2)), { maxLength: 6 }), (strokes) => {
      const map = strokes.reduce(
        (before, [paint, to, from, radius]) =>
          paint ? painted(before, swept(to, from, radius), paint) : zoneToggled(before, to),
        BLANK,
      );
      expect(failed(map)).not.toContain('even');
    }),
    { numRuns: 40 },
  );
});

test('a brush covers 1, 7 or 19 hexes, and a quick drag leaves no gap', () => {
  expect([0, 1, 2].map((radius) => swept(hexAt(9, 9), null, radius).length)).toEqual([1, 7, 19]);
  fc.assert(
    fc.property(anyHex, anyHex, (from, to) => {
      const steps = new Set([from, ...swept(to, from, 0)].map((hex) => distance(from, hex)));
      expect(steps.size).toBe(distance(from, to) + 1);
    }),
    { examples: [[hexAt(0, 0), hexAt(0, 18)]] },
  );
});

test('a zone comes with its twin, and a click anywhere in either takes both away', () => {
  const zoned = zoneToggled(BLANK, hexAt(9, 7));
  expect(zoned.zones.join(' ')).toBe('9,7 22,12');
  expect(zoneToggled(zoned, hexAt(23, 12))).toEqual(BLANK);
});

const ZONED = zoneToggled(BLANK, hexAt(9, 4));
test.each([
  ['nothing', ZONED, []],
  ['a zone at the edge', zoneToggled(BLANK, hexAt(0, 5)), ['whole']],
  ['a high wall in a zone', painted(ZONED, [hexAt(10, 4)], WALL), ['whole']],
  ['a zone that meets its own twin', zoneToggled(BLANK, hexAt(15, 9)), ['apart']],
  ['walls over the deployment rows', painted(BLANK, [...row(0), ...row(1)], WALL), ['roomy']],
  ['a wall across the board', painted(ZONED, row(8), WALL), ['reachable']],
])('H1: the checks find %s', (_, map, demands) => {
  expect(failed(map)).toEqual(demands);
});

test('a whole stroke is one step to undo', () => {
  newMap();
  const foliage = () => editedMap().terrain.join('').replaceAll('.', '').length;
  stroke(hexAt(3, 3), null);
  stroke(hexAt(3, 5), null);
  stroke(hexAt(6, 5), hexAt(3, 5));
  stroke(hexAt(8, 5), hexAt(6, 5));
  expect(foliage()).toBe(14);
  stepWorkshop(undo);
  expect(foliage()).toBe(2);
});

test('a copy has a name and an ID of its own, and a deleted map comes back open', () => {
  copyMap();
  expect(editedMap()).toEqual({
    ...standardPack.maps[0],
    id: expect.stringMatching(/^quarry-[0-9a-f]{12}$/),
    name: 'Quarry 2',
  });
  deleteMap();
  expect(editedPack().maps).toEqual(standardPack.maps);
  stepWorkshop(undo);
  expect(editedMap().name).toBe('Quarry 2');
});

test('a map that fails a check says why it cannot be played, and stops no other map', () => {
  newMap();
  setMapEditor({ tool: 'Zones' });
  pickOnMap(hexAt(0, 5));
  playMap(editedMap(), TWO_PEOPLE);
  expect(notify).toHaveBeenCalledWith(expect.stringContaining('Zone A (column 0, row 5) runs off the edge'));
  expect(playKits).not.toHaveBeenCalled();
  playMap(editedPack().maps[0], TWO_PEOPLE);
  expect(playKits).toHaveBeenCalledWith(editedPack(), { map: 'quarry', seats: TWO_PEOPLE });
});

test('H4: the sight overlay shades what a wall hides, and is the same from the other end', () => {
  const map = painted(BLANK, [hexAt(6, 4)], WALL);
  const [near, far] = [hexAt(4, 4), halfTurn(hexAt(4, 4))].map((eye) => viewFrom(standardPack, map, eye).unseen);
  expect(ALL_HEXES.slice(hexAt(4, 4), hexAt(9, 4)).map((hex) => near.includes(hex))).toEqual([
    false,
    false,
    true,
    true,
    true,
  ]);
  expect(far).toEqual(near.map(halfTurn).reverse());
});

test('an unfinished map can be exported and opened again, but a lopsided one is refused', () => {
  const unfinished = zoneToggled(BLANK, hexAt(0, 5));
  expect(readDraftMap(writeMap(unfinished)).value).toEqual(unfinished);
  expect(() => readDraftMap(writeMap({ ...BLANK, zones: [[9, 7]] }))).toThrow('has no twin');
});

test('the editor imports a map once, unless it differs', async () => {
  const [{ length }, map] = [editedPack().maps, editedMap()];
  const described = { ...map, description: 'Flooded.' };
  for (const each of [map, described, described]) await importMap(new File([writeMap(each)], 'map.json'));
  expect([editedPack().maps.length, editedMap().description]).toEqual([length + 1, 'Flooded.']);
});
