import { expect, test } from 'vitest';
import { cardPlace } from '../../../src/ui/board/cardPlace';

const frame = { width: 1000, height: 600 };
const card = { width: 260, height: 100 };
const token = (x: number, y: number, weight = 1) => ({ x, y, radius: 40, weight });

test('a card keeps to the foot of the frame while nothing is under it', () => {
  expect(cardPlace(frame, card, true, [token(500, 300)])).toEqual({ x: 8, y: 492 });
  expect(cardPlace(frame, card, false, [])).toEqual({ x: 732, y: 492 });
});

test('a card leaves a corner in which a token stands, even partly', () => {
  expect(cardPlace(frame, card, true, [token(290, 470)])).toEqual({ x: 8, y: 60 });
  expect(cardPlace(frame, card, true, [token(100, 540), token(100, 100), token(100, 320)])).toEqual({ x: 732, y: 492 });
});

test('with no clear place, a card covers what matters least', () => {
  const narrow = { width: 276, height: 268 };
  expect(cardPlace(narrow, card, true, [token(100, 220, 3), token(100, 80)])).toEqual({ x: 8, y: 60 });
});
