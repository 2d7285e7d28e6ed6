import { expect, test } from 'vitest';
import { standardPack } from '../../../../src/games/campaign/files/standardPack';
import { booksOf } from '../../../../src/games/campaign/rulebook/books';
import { readBooks } from '../../../../src/ui/rulebook/books';
import { type Leaf, leavesOf, rulesCitedIn, textOf, withLeaves } from '../../../support/books';

const entriesWith = (...leaves: Leaf[]) =>
  readBooks(booksOf({ ...standardPack, numbers: withLeaves(standardPack.numbers, leaves) }));
const rulebookWith = (...leaves: Leaf[]) => textOf(entriesWith(...leaves).filter(({ book }) => book === 'rulebook'));
const NUMBERS = Object.entries(standardPack.numbers).flatMap(([group, values]) => leavesOf(values, group));

test('it has N1 to N26, which are all that the game or the books cite', () => {
  const rules = entriesWith().flatMap(({ rule }) => rule ?? []);
  expect(rules).toEqual(Array.from({ length: 26 }, (_, at) => `N${at + 1}`));
  const cited = new Set([...rulesCitedIn('campaign', 'N'), ...textOf(entriesWith()).match(/\bN\d+\b/g)!]);
  expect([...cited].filter((id) => !rules.includes(id))).toEqual([]);
});

test('it credits Lancer, and says that it is unofficial', () => {
  expect(rulebookWith()).toMatch(/narrative rules of .*Lancer, by Massif Press\. It is unofficial/);
});

test('a change to any number of the pack shows in the rulebook', () => {
  const standard = rulebookWith();
  const unshown = NUMBERS.filter(
    ([path, was]) => rulebookWith([path, typeof was === 'number' ? was + 1 : '5d4']) === standard,
  );
  expect(unshown).toEqual([]);
  expect(standard).not.toMatch(/[{}]|undefined|NaN|Unknown/);
});
