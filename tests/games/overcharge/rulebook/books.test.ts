import { expect, test } from 'vitest';
import type { Pack } from '../../../../src/engine/overcharge/pack/pack';
import { standardPack } from '../../../../src/games/overcharge/files/standardPack';
import { booksOf } from '../../../../src/games/overcharge/rulebook/books';
import { readBooks } from '../../../../src/ui/rulebook/books';
import { type Leaf, leavesOf, rulesCitedIn, textOf, withLeaves } from '../../../support/books';

const entriesOf = (pack: Pack) => readBooks(booksOf(pack));
const ENTRIES = entriesOf(standardPack);
const rulebookWith = (leaves: Leaf[]) =>
  textOf(entriesOf(withLeaves(standardPack, leaves)).filter(({ book }) => book === 'rulebook'));
const STANDARD = rulebookWith([]);
const NUMBERS = leavesOf(standardPack.numbers, 'numbers');
const isUnused = ([path, value]: Leaf) =>
  rulebookWith([[path, typeof value === 'number' ? value + 1 : '7d4+1']]) === STANDARD;

test('O1 to O34 have a heading each, in order, and nothing cites another', () => {
  const ids = Array.from({ length: 34 }, (_, at) => `O${at + 1}`);
  expect(ENTRIES.flatMap(({ rule }) => rule ?? [])).toEqual(ids);
  const cited = [...rulesCitedIn('overcharge', 'O'), ...textOf(ENTRIES).match(/\bO\d+\b/g)!];
  expect(cited.length).toBeGreaterThan(200);
  expect(cited.filter((id) => !ids.includes(id))).toEqual([]);
});

test('it credits The 0pen Mech Game, and every rule says what is ours', () => {
  expect(STANDARD).toContain('follows the combat chapter of The 0pen Mech Game');
  const unmarked = ENTRIES.filter(({ rule, text }) => rule && !/Our rulings|rule is ours/.test(text));
  expect(unmarked).toEqual([]);
});

test('every tuning number is in the rulebook', () => {
  expect(NUMBERS.length).toBeGreaterThan(50);
  expect(NUMBERS.filter(isUnused)).toEqual([]);
});

test.each(['frames', 'weapons', 'systems', 'directives'] as const)('every number of the %s is in it', (list) => {
  const leaves = standardPack[list].flatMap((item, place) =>
    Object.entries(item)
      .filter(([key, value]) => typeof value === 'number' || key === 'damage')
      .map(([key, value]): Leaf => [`${list}.${place}.${key}`, value]),
  );
  expect(leaves.length).toBeGreaterThan(3);
  expect(leaves.filter(isUnused)).toEqual([]);
});

test.each([
  [1, /\b1 (hexes|rounds|points|levels|hands|repairs|battles)\b/],
  [2, /\b2 (hex|round|point|level|hand|repair|battle)\b/],
])('with every number at %i, nouns agree and no placeholder is left', (value, wrong) => {
  const leaves = NUMBERS.filter(([, was]) => typeof was === 'number').map(([path]): Leaf => [path, value]);
  const text = textOf(entriesOf(withLeaves(standardPack, leaves)));
  expect(text).not.toMatch(/[{}◇]|undefined|NaN|Unknown/);
  expect(text).not.toMatch(wrong);
});
