import './browser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { squareName, squareNamed } from '../../../../src/engine/core/squareName';
import { boardOf, TERRAINS } from '../../../../src/engine/tandem/board/map';
import { mapFaults } from '../../../../src/engine/tandem/board/mapFaults';
import { SYMMETRIES, unevenSquares } from '../../../../src/engine/tandem/board/symmetry';
import { checksOf } from '../../../../src/games/tandem/workshop/maps/checks';
import { mapShelf, setMapEditor } from '../../../../src/games/tandem/workshop/maps/editor';
import { makeEven, stroke } from '../../../../src/games/tandem/workshop/maps/edits';
import { blankMap, evened, painted, resized, swept } from '../../../../src/games/tandem/workshop/maps/painting';
import { viewFrom } from '../../../../src/games/tandem/workshop/maps/sight';
import { step } from '../../../../src/games/tandem/workshop/navigation';
import { packEditor } from '../../../../src/games/tandem/workshop/packEditor';
import { editedPack } from '../../../../src/games/tandem/workshop/packs';
import { openTab } from '../../../../src/store/packs/view';
import { undo } from '../../../../src/store/undo';
import { mapOf } from '../../../support/tandemGame';

const BLANK = blankMap('blank', 'Blank');
const [A1, D1] = ['A1', 'D1'].map(squareNamed);

test('T30: no stroke and no size makes a symmetric map lopsided', () => {
  const size = fc.tuple(fc.integer({ min: 6, max: 32 }), fc.integer({ min: 6, max: 24 }));
  const strokes = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom(...Object.keys(TERRAINS))), { maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...SYMMETRIES), size, strokes, (symmetry, [columns, rows], all) => {
      let map = resized(evened(BLANK, symmetry), columns, rows, symmetry);
      const board = boardOf(map);
      const at = (place: number) => board.squares[place % board.squares.length];
      for (const [to, from, terrain] of all)
        map = painted(map, swept(board, at(to), at(from), 2), terrain as any, symmetry);
      expect([board.columns, board.rows, unevenSquares(boardOf(map), symmetry)]).toEqual([columns, rows, []]);
    }),
    { seed: 1 },
  );
});

test.each([
  [21, 13],
  [6, 6],
  [20, 14],
  [32, 24],
])('a new map can be played at %i by %i', (columns, rows) => {
  expect(mapFaults(resized(BLANK, columns, rows, 'halfTurn'), 2)).toEqual([]);
});

test('a mission’s map keeps its squares where they are as it grows', () => {
  const { terrain } = resized(mapOf(Array(6).fill('111..W')), 8, 7, null);
  expect([terrain[0], terrain[6]]).toEqual(['111..W..', '........']);
});

test('a drag leaves no gap, is mirrored, and is one step to undo', () => {
  openTab(packEditor, 'Maps');
  mapShelf.newMap();
  setMapEditor({ terrain: 'firstDeployment' });
  stroke(A1, null);
  stroke(D1, A1);
  const { terrain } = mapShelf.editedMap();
  expect([terrain[0], terrain[12]]).toEqual(['1111'.padEnd(21, '.'), '2222'.padStart(21, '.')]);
  step(undo);
  expect(mapShelf.editedMap().terrain).toEqual(BLANK.terrain);
  makeEven('leftRight');
  stroke(A1, null);
  expect(mapShelf.editedMap().terrain[0]).toBe(`1${'.'.repeat(19)}2`);
});

test('a wall that is painted on a mission’s enemy shows as a fault on that square', () => {
  mapShelf.openMap('ford-road');
  setMapEditor({ terrain: 'wall' });
  stroke(squareNamed('P6'), null);
  const [{ text, cells }] = checksOf(editedPack(), mapShelf.editedMap()).flatMap(({ faults }) => faults);
  expect([text, cells.map(squareName)]).toEqual(['First Notice, battle 1: Picket at P6 is in a wall', ['P6']]);
});

test('T3: the preview shades what a wall hides, and not what low cover does', () => {
  const map = mapOf(['.l.W..', ...Array(5).fill('WWWWWW')]);
  const view = viewFrom(map, A1);
  expect([view.unseen.slice(0, 2).map(squareName), view.share, viewFrom(map, D1)]).toEqual([['E1', 'F1'], 0.5, null]);
});
