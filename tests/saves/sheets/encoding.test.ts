import { expect, test } from 'vitest';
import { sheetFile } from '../../../src/saves/sheets/writeSheet';
import { PACK } from '../../support/pack';
import { applied, edited, faultsIn } from './sheet';
import { packSheets } from '../../../src/games/ironsprue/files/packSheets';

/** A byte for each letter, as in any of Windows' code pages. */
const legacy = (text: string) => Buffer.from(text, 'latin1');
const ADVICE = 'Save the sheet as CSV UTF-8, or bring the .xlsx workbook.';

test.each([
  ['ID;Name\nrifle;\xcf\xf3\xf8\xea\xe0', 'row 2, column B (Name)'],
  ['ID;Name\nrifle;Caf\xe9', 'row 2, column B (Name)'],
  ['ID;Pen\nrifl\xe9;1', 'row 2, column A (ID)'],
  ['ID;Jump\npl\xe4in;no', 'row 2, column A (ID)'],
  ['ID;Pen\nrifle;\x961', 'row 2, column B (Pen)'],
  ['ID;Pen;Runner\nrifle;1;W\xf6rks', 'row 2, column C (Runner)'],
  ['ID;Tags\nrifle;\xed\xe5Heavy', 'row 2, column B (Tags)'],
  ['ID;Range;Pen \xe1\xfb\xeb\nrifle;6;1', 'row 1, column C (Pen)'],
])('a value that lost a letter is refused: %j', (text, place) => {
  expect(faultsIn(legacy(text))).toContainEqual(
    expect.stringMatching(`${place.replace(/[()]/g, '.')}.* lost a letter.*${ADVICE}`),
  );
});

test('letters lost from a title, or from a column that is ignored, do not matter', () => {
  const sheet = legacy('\xcf\xf3\xf8\xea\xe8\nID;Pen;\xc8\xec\xff\nrifle;9;\xe4\xe0\n;;\xed\xe5\xf2');
  expect(applied(sheet).equipment[0]).toEqual({ ...PACK.equipment[0], pen: 9 });
});

test('UTF-16 with no byte-order mark is refused', () => {
  expect(faultsIn(Buffer.from('ID,Name\nrifle,Long', 'utf16le'))).toEqual([expect.stringContaining(ADVICE)]);
});

test('a name that already holds the replacement character goes out escaped, and comes back into any pack', () => {
  const pack = edited(({ heads }) => (heads[0]!.name = 'Caf\uFFFD'));
  expect(sheetFile(packSheets, pack, 'heads')).toContain(',Caf\\ufffd,');
  expect(applied(Buffer.from(sheetFile(packSheets, pack, 'heads')))).toEqual(pack);
});

test('a name that a spreadsheet saved as question marks is refused, unless an apostrophe keeps it', () => {
  expect(faultsIn(legacy('ID;Name\nrifle;????? 2'))).toEqual([expect.stringMatching(/column B .Name.*CSV UTF-8/)]);
  expect(applied("ID;Name\nrifle;'???").equipment[0].name).toBe('???');
});
