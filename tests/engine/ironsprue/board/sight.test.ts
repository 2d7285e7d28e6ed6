import { expect, test } from 'vitest';
import { hexAt, OFF_BOARD } from '../../../../src/engine/core/hex';
import { boardOf } from '../../../../src/engine/ironsprue/board/map';
import { type Sight, sight } from '../../../../src/engine/ironsprue/board/sight';
import { trace } from '../../../../src/engine/core/trace';
import { type Feature, type Place, SIGHT_RULES, sketch } from './sketch';

const look = (from: Place, to: Place, ...features: Feature[]): Sight =>
  sight(boardOf(sketch(features)), SIGHT_RULES, hexAt(...from), hexAt(...to));

/** Looks from the first hex of a row to the last. */
function along(terrain: string, levels = ''): Sight {
  const features = Array.from(terrain, (letter, col): Feature => [col, 4, letter, Number(levels[col] ?? 0)]);
  return look([0, 4], [terrain.length - 1, 4], ...features);
}

/** The line between these two runs along the edge that (4, 5) and (5, 5) share. */
const NORTH: Place = [5, 4];
const SOUTH: Place = [5, 6];

test('H4: a high wall blocks sight on level ground', () => {
  expect(along('..H..')).toEqual({ clear: false, wall: null, blockers: [hexAt(2, 4)] });
});

test('H4: only the first thing in the way is named', () => {
  expect(along('.H.H.').blockers).toEqual([hexAt(1, 4)]);
});

test.each([
  ['a low wall', 'l'],
  ['foliage', 'f'],
  ['water', 'w'],
  ['slag', 's'],
])('H4: %s does not block sight', (_, letter) => {
  expect(along(`.${letter.repeat(3)}.`).clear).toBe(true);
});

test('H4: neighbours see each other whatever their levels', () => {
  expect(along('..', '09').clear).toBe(true);
});

test('H4: ground one level higher blocks sight between two mechs below it', () => {
  expect(along('...', '010').clear).toBe(false);
  expect(along('...', '011').clear).toBe(true);
});

test('H4: a top that just touches the line blocks it', () => {
  expect(along('..H..', '20000').clear).toBe(false);
  expect(along('.H...', '20000').clear).toBe(true);
  expect(along('..H..', '30000').clear).toBe(true);
});

test('H4: the edge of a roof hides the ground just below it', () => {
  expect(along('.....', '22200').clear).toBe(false);
  expect(along('.....', '22000').clear).toBe(true);
});

test('H4: a high wall stands two levels above its own ground', () => {
  expect(along('.H.', '202').clear).toBe(true);
  expect(along('.H.', '212').clear).toBe(false);
});

test('H4: the heights of eye and wall come from the rules', () => {
  const board = boardOf(sketch([[1, 4, 'H']]));
  expect(sight(board, { eyeHeight: 3, highWallHeight: 2 }, hexAt(0, 4), hexAt(2, 4)).clear).toBe(true);
  expect(sight(board, { eyeHeight: 3, highWallHeight: 3 }, hexAt(0, 4), hexAt(2, 4)).clear).toBe(false);
});

test('H4: a trace takes the hex nearest each point of the line', () => {
  for (const lean of [1, -1] as const) {
    expect(trace(hexAt(2, 4), hexAt(6, 5), lean)).toEqual([hexAt(3, 4), hexAt(4, 4), hexAt(4, 5), hexAt(5, 5)]);
  }
});

test('H4: ties are traced always left and always right', () => {
  expect(trace(hexAt(5, 4), hexAt(5, 8), 1)).toEqual([hexAt(4, 5), hexAt(5, 6), hexAt(4, 7)]);
  expect(trace(hexAt(5, 4), hexAt(5, 8), -1)).toEqual([hexAt(5, 5), hexAt(5, 6), hexAt(5, 7)]);
});

test('H4: one clear trace is enough', () => {
  expect(look(NORTH, SOUTH, [4, 5, 'H'])).toEqual({ clear: true, wall: null, blockers: [] });
  expect(look(NORTH, SOUTH, [5, 5, 'H'])).toEqual({ clear: true, wall: null, blockers: [] });
  expect(look(NORTH, SOUTH, [4, 5, 'H'], [5, 5, 'H']).blockers).toEqual([hexAt(4, 5), hexAt(5, 5)]);
});

test('H4: a trace cannot weave from left to right', () => {
  expect(look([5, 4], [5, 8], [4, 5, 'H'], [5, 7, 'H']).clear).toBe(false);
});

test('H4: a hex off the board blocks', () => {
  expect(look([0, 4], [0, 6]).clear).toBe(true);
  expect(look([0, 4], [0, 6], [0, 5, 'H']).blockers).toEqual([OFF_BOARD, hexAt(0, 5)]);
  expect(look([31, 5], [31, 7], [31, 6, 'H']).clear).toBe(false);
});

test('H5: a low wall just before the target gives hard cover', () => {
  expect(along('...l.').wall).toBe(hexAt(3, 4));
});

test('H5: a low wall anywhere else gives none', () => {
  expect(along('.ll..').wall).toBeNull();
  expect(look([0, 4], [4, 4], [5, 4, 'l'], [3, 3, 'l'], [3, 5, 'l']).wall).toBeNull();
});

test('H5: high ground does not cancel cover', () => {
  expect(along('...l.', '30000').wall).toBe(hexAt(3, 4));
});

test('H5: the wall must stand no lower than the target', () => {
  expect(along('...l.', '00001').wall).toBeNull();
  expect(along('...l.', '00011').wall).toBe(hexAt(3, 4));
  expect(along('...l.', '30010').wall).toBe(hexAt(3, 4));
});

test('H5: a target that stands on a low wall has no cover', () => {
  expect(along('...ll').wall).toBeNull();
});

test('H5: there is no cover against an adjacent attacker', () => {
  expect(along('l.')).toEqual({ clear: true, wall: null, blockers: [] });
});

test('H5: either clear trace can give cover', () => {
  expect(look(NORTH, SOUTH, [4, 5, 'l']).wall).toBe(hexAt(4, 5));
  expect(look(NORTH, SOUTH, [5, 5, 'l']).wall).toBe(hexAt(5, 5));
});

test('H5: a wall on a blocked trace gives no cover', () => {
  expect(look([5, 4], [5, 8], [4, 5, 'H'], [4, 7, 'l'])).toEqual({ clear: true, wall: null, blockers: [] });
});
