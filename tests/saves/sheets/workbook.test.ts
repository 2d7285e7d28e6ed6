import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { strFromU8, unzipSync, Zip, type ZipInputFile } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { describe, expect, test } from 'vitest';
import type { Pack } from '../../../src/engine/ironsprue/pack/pack';
import { sheetsIn } from '../../../src/saves/sheets/columns';
import { readSheets } from '../../../src/saves/sheets/readSheets';
import { contentOf } from '../../../src/saves/sheets/source';
import { writeWorkbook } from '../../../src/saves/sheets/workbook/writeWorkbook';
import { standardPack } from '../../../src/games/ironsprue/files/standardPack';
import { PACK } from '../../support/pack';
import { applied, cellsOf, edited, faultsIn, FROZEN } from './sheet';
import { archiveOf, type Cell, date, xlsx } from './xlsx';
import { packSheets } from '../../../src/games/ironsprue/files/packSheets';

const emptied = (pack: Pack): Pack => ({
  ...pack,
  ...Object.fromEntries(sheetsIn(packSheets).map((sheet) => [sheet, []])),
});
const book = (tabs: Record<string, Cell[][]>) => contentOf(xlsx(tabs));
const oneCell = (header: string, cell: Cell) =>
  book({
    Guns: [
      ['ID', header],
      ['rifle', cell],
    ],
  });
const GUNS: Cell[][] = [
  ['ID', 'Pen', 'Range'],
  ['rifle', 9, 7],
];
const SHARPER = edited(({ equipment }) => Object.assign(equipment[0]!, { pen: 9, range: 7 }));

describe('a workbook that is written', () => {
  test.each([standardPack, PACK])('holds the whole catalogue of $name', async (pack) => {
    expect(applied(await contentOf(await writeWorkbook(packSheets, pack)), emptied(pack))).toEqual(pack);
  });

  test('by an earlier version still opens', async () => {
    expect(applied(await contentOf(readFileSync('tests/saves/catalogue.xlsx')), emptied(FROZEN))).toEqual(FROZEN);
  });

  test('has a tab for each sheet, a frozen header, numbers as numbers and formulas as text', async () => {
    const bytes = await writeWorkbook(
      packSheets,
      edited(({ legs }) => Object.assign(legs[0]!, { name: '=1+1', speed: -2 })),
    );
    const tabs = await readXlsxFile(new Blob([bytes]));
    expect(tabs.map(({ sheet }) => sheet).join()).toBe('Chassis,Heads,Arms,Legs,Backs,Equipment,Loads,Pilots');
    expect(tabs[3]?.data[1]).toEqual(expect.arrayContaining(['=1+1', -2]));
    const xml = strFromU8(unzipSync(bytes)['xl/worksheets/sheet4.xml']!);
    expect(xml).toMatch(/<pane [^>]*ySplit="1"[^>]*state="frozen"/);
    expect(xml).not.toContain('<f>');
  });

  test('keeps any text', async () => {
    const awkward = ['=1+1', "'=1", "'Tis", '007', 'Mar-01', '1/2/2026', '1E+05', 'TRUE', '#N/A', '="a"', ' a\n'];
    const unfit = ['_x0041_', 'constructor', '<&>', '\uFFFD', '\uFDD0\u{1FFFF}', '\\u0041', '\uD800', '#UNCALCULATED!'];
    const random = fc.sample(fc.string({ minLength: 1, unit: 'binary' }), { seed: 7, numRuns: 100 });
    const pilots = [...awkward, ...unfit, ...random].map((name, at) => ({ ...PACK.pilots[0]!, id: `0${at}`, name }));
    const content = await contentOf(await writeWorkbook(packSheets, { ...PACK, pilots }));
    expect(applied(content, emptied(PACK)).pilots).toEqual(pilots);
  });
});

describe('a workbook is read', () => {
  test.each<[string, Record<string, Cell[][]>]>([
    ['whatever its tab is called', { Pilots: GUNS }],
    ['under a title, with empty rows', { A: [['Guns'], [], [null], ...GUNS.flatMap((row) => [[null, ...row], []])] }],
    ['with formatted cells to the last column', { A: GUNS.map((row) => [...row, ...Array(16_381).fill(null)]) }],
    ['without a tab that is marked as left out', { '#Old': [GUNS[0]!, ['rifle', 1, 1]], A: GUNS }],
    ['with numbers kept as text', { A: [GUNS[0]!, ['rifle', '9', ' 7 ']] }],
    [
      'by its formulas’ results',
      { A: [GUNS[0]!, [['t="str"', '<f>A9</f><v>rifle</v>'], ['', '<f>B9</f><v>9.000000000000002</v>'], 7]] },
    ],
    [
      'with errors and dates in its own columns',
      {
        A: [
          [...GUNS[0]!, 'Sum', 'Day'],
          [...GUNS[1]!, ['t="e"', '<v>#REF!</v>'], date(1e20)],
        ],
      },
    ],
  ])('%s', async (_, tabs) => {
    expect(applied(await book(tabs))).toEqual(SHARPER);
  });

  test('without the designer’s own tabs and copies, which are named', async () => {
    const [Notes, Tests] = [
      [['To do']],
      [
        ['ID', 'Name', 'Day'],
        [1, 'Ann', date(46_000)],
      ],
    ];
    const content = await book({
      Notes,
      Sums: GUNS.map((row) => row.slice(0, 2)),
      Guns: GUNS,
      Copy: GUNS,
      Tests,
      Empty: [],
    });
    expect(readSheets(packSheets, PACK, [{ name: 'a.xlsx', content }])).toMatchObject({
      pack: SHARPER,
      read: [{ source: 'a.xlsx, tab Guns' }],
      ignored: ['Tabs ignored in a.xlsx: "Notes", "Sums", "Copy", "Tests".'],
    });
  });

  test('by a tab’s name, when neither its columns nor its IDs say which sheet it is', async () => {
    const content = await book({
      Arms: [
        ['ID', 'Armor'],
        ['plain', 9],
      ],
    });
    expect(applied(content)).toEqual(edited(({ arms }) => (arms[0]!.armor = 9)));
  });

  test('with tick boxes as yes and no', async () => {
    const content = await book({
      A: [
        ['ID', 'Jump'],
        ['plain', true],
        ['jump', false],
        [null, false],
      ],
    });
    expect(applied(content).legs.map(({ jump }) => jump)).toEqual([true, false, false, false]);
  });

  test('when it was made by opening our CSV', async () => {
    const pack = edited(({ legs }) => (legs[0]!.name = '=1+1'));
    expect(applied(await book({ legs: cellsOf(pack, 'legs') }))).toEqual(pack);
  });
});

describe('a workbook is refused', () => {
  test('for being made from a CSV file that was opened in another encoding', async () => {
    expect(faultsIn(await book({ Guns: [['ï»¿ID', 'Pen'], ...GUNS.slice(1)] })).join()).toContain('as UTF-8');
  });

  test.each<[string, Cell, string]>([
    ['Name', date(46_082), '"2026-03-01" looks like something that a spreadsheet turned into a date'],
    ['Pen', date(46_082), 'turned into a date'],
    ['Pen', 1.5, '"1.5" is not a whole number'],
    ['Drawing', ['t="e"', '<f>X9</f><v>#N/A</v>'], '"#N/A"'],
    ['Overdrive Pen', ['t="e"', '<f>1/0</f><v>#DIV/0!</v>'], 'is a spreadsheet’s error message'],
    ['Overdrive Pen', ['', '<f>1+1</f><v></v>'], 'Its formula has no result yet'],
    ['Overdrive Pen', ['', '<f t="shared" si="0"/>'], 'Its formula has no result yet'],
    ['Name', 'Caf\uFFFD', 'has lost a letter'],
  ])('for a cell under %s: %j', async (header, cell, message) => {
    const [fault, ...rest] = faultsIn(await oneCell(header, cell));
    expect(fault).toContain(`tab Guns), row 2, column B (${header}): `);
    expect(fault).toContain(message);
    expect(rest).toEqual([]);
  });

  test.each<[Record<string, Cell[][]>, RegExp]>([
    [
      { Old: [GUNS[0]!, ['rifle', 1, 7]], New: GUNS },
      /tab New.*"rifle" is in row 2 of .*tab Old too.*begin its name with #/,
    ],
    [
      {
        Guns: GUNS,
        Heads: [
          ['Key', 'Armor'],
          ['scope', 1],
        ],
      },
      /tab Heads: It has no header/,
    ],
    [{ Guns: GUNS, Feet: cellsOf(PACK, 'legs').map((row) => row.slice(1)) }, /tab Feet: It has no header/],
    [{ Notes: [['To do']] }, /None of its tabs is a sheet/],
  ])('where a tab’s edits would be lost: %#', async (tabs, message) => {
    expect(faultsIn(await book(tabs))).toEqual([expect.stringMatching(message)]);
  });

  const compound = (stream: string) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);
  const far = (length: number, last: unknown) => Object.assign([], { [length - 1]: last });

  test.each<[string, Uint8Array]>([
    ['an .xls workbook', compound('Workbook')],
    ['is encrypted', compound('EncryptedPackage')],
    ['an .ods workbook', archiveOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' })],
    ['.xlsb', archiveOf({ 'xl/workbook.bin': '' })],
    ['a ZIP archive', archiveOf({ 'heads.csv': 'ID,Armor' })],
    ['damaged or cut off', xlsx({ Guns: GUNS }).slice(0, 300)],
    ['damaged or cut off', archiveOf({ 'xl/workbook.xml': '<workbook>' })],
    ['row 1048576 and column XFD', xlsx({ Guns: far(1_048_576, far(16_384, 1)) })],
  ])('with the cause: %s', async (message, bytes) => {
    await expect(contentOf(bytes)).rejects.toThrow(message);
  });

  test('if it unpacks to more than the limit, whatever size it states', async () => {
    const part: ZipInputFile = { filename: 'xl/sharedStrings.xml', compression: 8, size: 0, crc: 0 };
    const chunks: Uint8Array[] = [];
    const archive = new Zip((_, chunk) => chunks.push(chunk));
    archive.add(part);
    part.ondata?.(null, deflateRawSync(Buffer.alloc(101 * 2 ** 20)), true);
    archive.end();
    await expect(contentOf(Buffer.concat(chunks))).rejects.toThrow('over the limit of 100 MB');
  });
});
