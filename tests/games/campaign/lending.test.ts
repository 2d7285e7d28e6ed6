import { expect, test } from 'vitest';
import { standardPack } from '../../../src/games/campaign/files/standardPack';
import { withLent } from '../../../src/games/campaign/lab/lending';

const story = standardPack.operations[0]!;
const mine = { ...story, id: 'mine' };

test('a comparison lends an operation to the pack that lacks it', () => {
  expect(withLent(standardPack, mine).operations.map(({ id }) => id)).toEqual([story.id, 'mine']);
  expect(withLent(standardPack, mine)).toBe(withLent(standardPack, mine));
});

test('a pack keeps its own version of an operation, and is lent none that it cannot play', () => {
  expect(withLent(standardPack, { ...story, name: 'Edited' })).toBe(standardPack);
  expect(withLent(standardPack, { ...mine, mechs: [] })).toBe(standardPack);
});
