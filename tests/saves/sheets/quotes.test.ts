import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readSheets } from '../../../src/saves/sheets/readSheets';
import { recordAt } from '../../../src/saves/sheets/records';
import { PACK } from '../../support/pack';
import { applied, edited, faultsIn } from './sheet';
import { packSheets } from '../../../src/games/ironsprue/files/packSheets';

const withGuns = (changes: Record<string, object>) =>
  edited(({ equipment }) => equipment.forEach((item) => Object.assign(item, changes[item.id])));
const PENS = { rifle: { pen: 11 }, cannon: { pen: 12 }, pistol: { pen: 13 } };
const tabbed = (text: string) => text.replaceAll(',', '\t');

const STRAY_PAIRS = [
  ['ID,Pen,Notes\nrifle,11,"hm\ncannon,12,\npistol,13,a 9"', 'row 2, column C (Notes)'],
  ['ID,Pen,Notes\nrifle,11,"\ncannon,12,"\npistol,13,', 'row 2, column C (Notes)'],
  ['ID,Pen,Notes\nrifle,11,"hm\ncannon,12\n\npistol,13,a 9"', 'row 2, column C (Notes)'],
  ['Notes,ID,Pen\n"hm,rifle,11\na 9",cannon,12\n,pistol,13', 'row 2, column A (Notes)'],
  ['ID,Notes,Pen\nrifle,,11\ncannon,"hm,12\npistol,a 9",13', 'row 3, column B (Notes)'],
];

test.each(STRAY_PAIRS)('stray marks round whole rows are text between tabs: %j', (text) => {
  expect(applied(tabbed(text))).toEqual(withGuns(PENS));
});

test.each(STRAY_PAIRS)('between commas they could be one long note, so the cell is named: %j', (text, place) => {
  expect(faultsIn(text)).toEqual([expect.stringContaining(`${place}: A quotation mark opens this cell`)]);
});

test('rows mixed with prose inside marks are refused between tabs too', () => {
  expect(faultsIn(tabbed('ID,Pen,Notes\nrifle,11,"it was\ncannon,12,\nor so"'))).toEqual([
    expect.stringMatching(/row 2, column C \(Notes\).*the row of "cannon"/),
  ]);
});

test.each([
  '"Guns\nID,Pen,Notes\nrifle,11,a 9"\ncannon,12,\npistol,13,',
  'Day,Who,ID,Pen,Notes\n1,"Al,rifle,11,a 9"\n2,,cannon,12,\n3,,pistol,13,',
  'ID,Pen,"Notes\nrifle,11,a 9"\ncannon,12,\npistol,13,',
  'ID,Pen,Notes\nrifle,11,"hm\ncannon,12,"two\nlines"\npistol,13,',
  'ID,"Pen\n",Notes\nrifle,11,"Big" one\ncannon,12,a 9"\npistol,13,"',
])('%j loses no row, between commas or tabs', (text) => {
  expect(applied(text)).toEqual(withGuns(PENS));
  expect(applied(tabbed(text))).toEqual(withGuns(PENS));
});

test.each([',', '\t'])('a name with marks in it stands beside a note of two lines, between %j', (delimiter) => {
  const text = 'ID,Name,Pen,Notes\nrifle,"Big" Ben,11,"why?\nsee"\npistol,Pip,13,'.replaceAll(',', delimiter);
  expect(applied(text)).toEqual(withGuns({ rifle: { name: '"Big" Ben', pen: 11 }, pistol: { name: 'Pip', pen: 13 } }));
});

test.each([',', '\t'])(
  'a note of two lines in mid-row is no row, though the sheet is padded, between %j',
  (delimiter) => {
    const text = 'ID,Notes,Pen,Range,,,\nrifle,"why?\nsee",11,7,,,'.replaceAll(',', delimiter);
    expect(applied(text)).toEqual(withGuns({ rifle: { pen: 11, range: 7 } }));
  },
);

test('marks in two cells of a pasted row do not join them', () => {
  expect(applied('ID\tName\tPen\tNotes\nrifle\t"Big\t11\ta 9"')).toEqual(
    withGuns({ rifle: { name: '"Big', pen: 11 } }),
  );
});

test('a long note with commas stays a note, and the import says how it was read', () => {
  const content = 'ID,Pen,Notes\nrifle,11,"Compare the\npistol, which is cheap\nand, well, light"';
  expect(readSheets(packSheets, PACK, [{ name: 'a', content }])).toMatchObject({
    pack: withGuns({ rifle: PENS.rifle }),
    read: [{ notes: expect.arrayContaining(['In row 2, the quoted lines in column C were read as one cell.']) }],
  });
});

test('whatever is properly quoted is split into the cells that were written', () => {
  const cell = fc.string({ unit: fc.constantFrom('a', '"', ',', ';', '\t', '\n', ' ') });
  fc.assert(
    fc.property(fc.array(cell), fc.constantFrom(',', ';', '\t'), (cells, delimiter) => {
      const row = [...cells, 'last'];
      expect(recordAt(Papa.unparse([row], { delimiter }), 0, delimiter).cells).toEqual(row.map((each) => each.trim()));
    }),
    { seed: 3 },
  );
});

test('wherever marks fall in the notes, every row is applied or the sheet is refused', () => {
  const note = fc.string({ unit: fc.constantFrom('"', 'a', ' '), maxLength: 3 });
  fc.assert(
    fc.property(fc.array(note, { minLength: 6, maxLength: 6 }), fc.constantFrom(',', '\t'), (notes, delimiter) => {
      const rows = Object.entries(PENS).map(([id, { pen }], at) => [notes[at], id, pen, notes[at + 3]]);
      const content = [['Who', 'ID', 'Pen', 'Why'], ...rows].map((row) => row.join(delimiter)).join('\n');
      const faults = faultsIn(content);
      if (faults.length === 0 || delimiter === '\t') expect(applied(content)).toEqual(withGuns(PENS));
      for (const fault of faults) expect(fault).toMatch(/row \d, column [AD] .*quotation mark/);
    }),
    { seed: 3, numRuns: 400 },
  );
});
