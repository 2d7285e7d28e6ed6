import { expect, test } from 'vitest';
import type { Pack } from '../../../../src/engine/tandem/pack/pack';
import { standardPack } from '../../../../src/games/tandem/files/standardPack';
import { booksOf } from '../../../../src/games/tandem/rulebook/books';
import { readBooks } from '../../../../src/ui/rulebook/books';
import { type Leaf, leavesOf, rulesCitedIn, textOf, withLeaves } from '../../../support/books';

const RULE_IDS = Array.from({ length: 30 }, (_, at) => `T${at + 1}`);
const entriesOf = (pack: Pack) => readBooks(booksOf(pack));
const rulebookOf = (pack: Pack) => textOf(entriesOf(pack).filter(({ book }) => book === 'rulebook'));
const EVERYTHING = textOf(entriesOf(standardPack));
const STANDARD = rulebookOf(standardPack);

const isDice = (value: unknown) => /^\d+d\d+/.test(String(value));
const other = ([path, value]: Leaf): Leaf => [path, typeof value === 'number' ? value + 1 : '7d4+1'];
const NUMBERS = leavesOf(standardPack.numbers, 'numbers');

test('every rule has one heading, in order, and no other is cited', () => {
  expect(entriesOf(standardPack).flatMap(({ rule }) => rule ?? [])).toEqual(RULE_IDS);
  const source = rulesCitedIn('tandem', 'T');
  expect(source.length).toBeGreaterThan(100);
  expect([...source, ...(EVERYTHING.match(/\bT\d+\b/g) ?? [])].filter((id) => !RULE_IDS.includes(id))).toEqual([]);
});

test('it credits the game that it follows, and marks our rulings in every rule', () => {
  expect(STANDARD).toMatch(/Mech Fight Double Dash.*Sage's Sanctum/);
  expect(entriesOf(standardPack).filter(({ rule, text }) => rule && !/Our rulings|rule is ours/.test(text))).toEqual(
    [],
  );
});

test.each(NUMBERS)('changing %s changes the rulebook', (...leaf) => {
  expect(rulebookOf(withLeaves(standardPack, [other(leaf)]))).not.toBe(STANDARD);
});

test.each(Object.entries(standardPack.options))('changing the option %s changes the rulebook', (option, on) => {
  expect(rulebookOf({ ...standardPack, options: { ...standardPack.options, [option]: !on } })).not.toBe(STANDARD);
});

test('every number of everything that a crew can have is in the rulebook', () => {
  const guns = [...standardPack.modules, ...standardPack.orders].flatMap((item) =>
    'weapon' in item ? [item.weapon] : [],
  );
  const leaves = (['chassis', 'weapons', 'modules', 'orders', 'templates'] as const).flatMap((list) =>
    standardPack[list].flatMap((item, place) =>
      'supply' in item && item.supply === 'special' && !guns.includes(item.id)
        ? []
        : Object.entries(item).flatMap(([key, value]): Leaf[] =>
            typeof value === 'number' || isDice(value) ? [[`${list}.${place}.${key}`, value]] : [],
          ),
    ),
  );
  expect(leaves.length).toBeGreaterThan(100);
  expect(leaves.filter((leaf) => rulebookOf(withLeaves(standardPack, [other(leaf)])) === STANDARD)).toEqual([]);
});

test('no placeholder is left, and nouns agree with their numbers', () => {
  const at = (value: number) =>
    textOf(
      entriesOf(
        withLeaves(
          standardPack,
          NUMBERS.flatMap(([path, was]): Leaf[] => (isDice(was) ? [] : [[path, value]])),
        ),
      ),
    );
  for (const text of [EVERYTHING, at(1), at(2)]) expect(text).not.toMatch(/[{}◇]|undefined|NaN|Unknown/);
  expect(at(1)).not.toMatch(/\b1 (squares|rounds|points|crews|missions)\b/);
  expect(at(2)).not.toMatch(/\b2 (square|round|point|crew|mission)\b/);
});

test('T18 it tells nothing of the enemies, or of the weapons that only they carry', () => {
  const theirs = standardPack.enemies.flatMap(({ weapons }) => weapons);
  const own = standardPack.weapons.filter(({ id, supply }) => supply !== 'special' || !theirs.includes(id));
  expect(own.length).toBeLessThan(standardPack.weapons.length);
  expect(textOf(entriesOf({ ...standardPack, enemies: [], missions: [], weapons: own }))).toBe(EVERYTHING);
});

test('the example round still quotes the standard numbers', () => {
  const { numbers, weapons, chassis } = standardPack;
  const find = (list: readonly { id: string }[], id: string) => list.find((item) => item.id === id);
  expect(numbers).toMatchObject({
    movement: { freeMoveHeat: 1 },
    attack: { scanned: -1 },
    charge: { squares: 4, squaresPerDamage: 2 },
  });
  expect(find(chassis, 'cheetah')).toMatchObject({ move: 7, primary: 'beam-sword', auxiliary: 'plasma-cannon' });
  expect(find(chassis, 'bear')).toMatchObject({ metal: 12, primary: 'beam-sword', auxiliary: 'precision-laser' });
  expect(find(weapons, 'beam-sword')).toMatchObject({ speed: 'normal', damage: '1d6+2' });
  expect(find(weapons, 'plasma-cannon')).toMatchObject({ speed: 'slow' });
  expect(find(weapons, 'precision-laser')).toMatchObject({ damage: '1d4+1' });
});
