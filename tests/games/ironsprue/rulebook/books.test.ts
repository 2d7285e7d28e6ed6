import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { optionsSchema } from '../../../../src/engine/ironsprue/pack/numbers';
import type { Pack } from '../../../../src/engine/ironsprue/pack/pack';
import { abilityText } from '../../../../src/games/ironsprue/words/abilities';
import { booksOf } from '../../../../src/games/ironsprue/rulebook/books';
import { BOOKS, readBooks } from '../../../../src/ui/rulebook/books';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { type Leaf, leavesOf, textOf, withLeaves } from '../../../support/books';

const RULES_IN_CHAPTER = { A: 4, B: 7, C: 8, D: 5, E: 11, F: 13, G: 2, H: 5, I: 5, J: 3 };
const RULE_IDS = Object.entries(RULES_IN_CHAPTER)
  .flatMap(([letter, count]) => Array.from({ length: count }, (_, at) => `${letter}${at + 1}`))
  .concat('K', 'L1', 'L2', 'L3', 'L4', 'L5', 'L6', 'L7', 'L8');

const packWith = (...leaves: Leaf[]): Pack => withLeaves(standardPack, leaves);
const rulebookOf = (pack: Pack): string => textOf(readBooks(booksOf(pack)).filter(({ book }) => book === 'rulebook'));
const ruleText = (pack: Pack, id: string): string => textOf(readBooks(booksOf(pack)).filter(({ rule }) => rule === id));

const NUMBERS = leavesOf(standardPack.numbers, 'numbers');
const OTHER_OPTIONS = leavesOf(standardPack.options, 'options').flatMap(([path, value]): Leaf[] => {
  const schema = optionsSchema.shape[path.slice('options.'.length) as keyof Pack['options']];
  const choices = 'options' in schema ? schema.options : [0, 1, 2];
  return choices.filter((choice) => choice !== value).map((choice) => [path, choice]);
});
const everyNumberAt = (value: number): Pack =>
  packWith(...NUMBERS.flatMap(([path, was]): Leaf[] => (typeof was === 'number' ? [[path, value]] : [])));

describe('the rules as written', () => {
  test('every rule has one heading, in order', () => {
    expect(readBooks(booksOf(standardPack)).flatMap(({ rule }) => rule ?? [])).toEqual(RULE_IDS);
  });

  test('the rulebook has the example round, and says how to concede', () => {
    expect(readBooks(booksOf(standardPack)).map(({ title }) => title)).toEqual(
      expect.arrayContaining(['The example round', 'Conceding']),
    );
  });

  test.each(BOOKS)('%s cites only rules that exist', (book) => {
    const cited = textOf(readBooks(booksOf(standardPack)).filter((entry) => entry.book === book)).match(
      /\b[A-Z]\d+\b/g,
    );
    expect(RULE_IDS).toEqual(expect.arrayContaining([...new Set(cited ?? ['none'])]));
  });

  test.each(['src/engine/ironsprue', 'src/games/ironsprue/words'])(
    'every rule that %s cites has a heading',
    (folder) => {
      const cited = readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.ts'))
        .flatMap((file) => readFileSync(join(folder, file), 'utf8').match(/\b[A-Z]\d{1,2}\b/g) ?? []);
      expect(cited.length).toBeGreaterThan(0);
      const dice = ['D6', 'D20'];
      expect(cited.filter((id) => !RULE_IDS.includes(id) && !dice.includes(id))).toEqual([]);
    },
  );
});

describe('the rules follow the pack', () => {
  const standard = rulebookOf(standardPack);

  test.each(NUMBERS)('changing %s changes the rulebook', (path, value) => {
    expect(rulebookOf(packWith([path, typeof value === 'number' ? value + 1 : '7d4+1']))).not.toBe(standard);
  });

  test.each(OTHER_OPTIONS)('K: with %s at %s, both K and the rule that it changes say so', (path, value) => {
    const before = readBooks(booksOf(standardPack));
    const changed = readBooks(booksOf(packWith([path, value]))).filter(({ text }, at) => text !== before[at]?.text);
    const rules = changed.flatMap(({ rule }) => rule ?? []);
    expect(rules).toContain('K');
    expect(rules.length).toBeGreaterThan(1);
  });

  test('no placeholder or stray mark is left, under any option or number', () => {
    const packs = [standardPack, ...OTHER_OPTIONS.map((leaf) => packWith(leaf)), ...[0, 1, 2].map(everyNumberAt)];
    for (const pack of packs) expect(textOf(readBooks(booksOf(pack)))).not.toMatch(/[{}◇]|undefined|NaN/);
  });

  test('nouns agree with their numbers', () => {
    const kind = '(?:bonus |penalty |shield |Melee |Quick )?';
    expect(textOf(readBooks(booksOf(everyNumberAt(1))))).not.toMatch(
      new RegExp(`\\b1 ${kind}(?:dice|hexes|levels|rounds|rows|points|actions|times)\\b`),
    );
    expect(textOf(readBooks(booksOf(everyNumberAt(2))))).not.toMatch(
      new RegExp(`\\b2 ${kind}(?:die|hex|level|round|row|point|action|time)\\b`),
    );
  });

  test('I5: with no bonus round, a full tie is a draw', () => {
    expect(ruleText(packWith(['numbers.game.bonusRounds', 0]), 'I5')).not.toContain('bonus round');
  });

  test('every Ability, support effect, item and map is listed', () => {
    const { pilots, backs, equipment, maps } = standardPack;
    const [d3, c6, c3, h1] = ['D3', 'C6', 'C3', 'H1'].map((id) => ruleText(standardPack, id));
    for (const { ability } of pilots) expect(d3).toContain(abilityText(ability));
    for (const support of backs.flatMap((back) => back.support ?? [])) expect(c6).toContain(abilityText(support));
    for (const { name } of equipment) expect(c3).toContain(name);
    for (const { name } of maps) expect(h1).toContain(name);
  });

  test('F12: a load shows the values that it replaces, and a pack with no loads says so', () => {
    const load = { id: 'slug', kind: 'armorPiercing', weapon: 'rifle', weight: 3, limited: 1, pen: 9 } as const;
    expect(ruleText({ ...standardPack, loads: [load] }, 'F12')).toContain('Armor-piercing ¦ 3 ¦ 1 volley ¦ Pen 9 ¦');
    expect(ruleText({ ...standardPack, loads: [] }, 'F12')).toContain('This rules pack has none.');
  });
});
