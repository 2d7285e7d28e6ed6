import { expect, test } from 'vitest';
import { booksOf } from '../../../src/games/ironsprue/rulebook/books';
import { BOOKS, type BookEntry, readBooks } from '../../../src/ui/rulebook/books';
import { search } from '../../../src/ui/rulebook/search';
import { standardPack } from '../../../src/games/ironsprue/files/standardPack';

const entries = readBooks(booksOf(standardPack));
const found = (query: string): BookEntry[] => search(entries, query)?.entries ?? [];
const marked = (query: string, text: string): string[] =>
  text.split(search(entries, query)?.marks ?? '').filter((_, at) => at % 2 === 1);

test('a blank query is no search', () => {
  expect(search(entries, '  ')).toBeNull();
});

test('an ID finds its own rule first, in either case', () => {
  for (const { rule } of entries) if (rule) expect(found(` ${rule.toLowerCase()} `)[0]?.rule).toBe(rule);
});

test('an ID does not match a longer one', () => {
  expect(marked('F1', 'F1, F12 and (F1)')).toEqual(['F1', 'F1']);
});

test('a word is found in all three books, titles first', () => {
  expect(new Set(found('overwatch').map(({ book }) => book))).toEqual(new Set(BOOKS));
  expect(found('overwatch')[0]?.rule).toBe('E7');
});

test('a word matches from its start', () => {
  expect(marked('pen', 'Pen, open, penalty')).toEqual(['Pen', 'pen']);
});

test('a phrase is kept whole where the rules have it', () => {
  expect(marked('lock  on', 'Lock On only once')).toEqual(['Lock On']);
});

test('words that make no phrase must all be there', () => {
  expect(found('waypoints slag').map(({ rule }) => rule)).toEqual(['H2']);
});

test("the pack's own names are found", () => {
  const pilots = standardPack.pilots.map((pilot, at) => (at === 0 ? { ...pilot, name: 'Élodie' } : pilot));
  expect(search(readBooks(booksOf({ ...standardPack, pilots })), 'élo')?.entries.map(({ rule }) => rule)).toContain(
    'D2',
  );
});

test.each(['zeppelin', '.*', '(((', '\\', '[a-z]', '**', '---'])('%s finds nothing', (query) => {
  expect(search(entries, query)?.entries).toEqual([]);
});
