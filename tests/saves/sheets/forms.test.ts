import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readSheets } from '../../../src/saves/sheets/readSheets';
import { PACK } from '../../support/pack';
import { applied, cellsOf, edited } from './sheet';
import { packSheets } from '../../../src/games/ironsprue/files/packSheets';

const NAME = 'Émile’s “Flea”, Mk 2; €5';
const WANTED = edited(({ legs }) => Object.assign(legs[1]!, { name: NAME, speed: -2, jump: true }));
const CELLS = cellsOf(WANTED, 'legs');

const csv = (cells = CELLS, delimiter = ',', newline = '\r\n') => Papa.unparse(cells, { delimiter, newline });
const [HEADER = [], ...ROWS] = CELLS;

describe('a sheet is read', () => {
  test.each<[string, string | Uint8Array]>([
    ['with commas', csv()],
    ['with semicolons', csv(CELLS, ';')],
    ['with tabs', csv(CELLS, '\t')],
    ['with every cell quoted', Papa.unparse(CELLS, { quotes: true })],
    ['with Unix line ends', csv(CELLS, ',', '\n')],
    ['with old Mac line ends', csv(CELLS, ',', '\r')],
    ['in UTF-8', Buffer.from(csv())],
    ['in UTF-8 with a byte-order mark', Buffer.from(`\uFEFF${csv()}`)],
    ['in UTF-16, as Excel’s Unicode Text', Buffer.from(`\uFEFF${csv(CELLS, '\t')}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\uFEFF${csv()}`, 'utf16le').swap16()],
    ['under a sep= line', `sep=;\r\n${csv(CELLS, ';')}`],
    ['under a byte-order mark and a sep= line', Buffer.from(`\uFEFFsep=|\r\n${csv(CELLS, '|')}`)],
    ['under a title', `Legs, second draft; by ID\r\n\r\n${csv(CELLS, ';')}`],
    ['under a title padded with empty cells', csv([HEADER.map((_, at) => (at ? '' : 'Legs')), ...CELLS])],
    ['with empty rows', csv(CELLS.flatMap((row) => [[], row.map(() => ''), row, [' ']]))],
    [
      'padded to a spreadsheet’s last column',
      csv(CELLS.map((row) => [...row, ...Array(16_384 - row.length).fill('')])),
    ],
    ['padded with empty rows', `${csv()}\r\n${',,,\r\n'.repeat(5000)}`],
    ['with tick boxes below its last row', csv([...CELLS, HEADER.map((cell) => (cell === 'Remove' ? 'FALSE' : ''))])],
    ['with a space before each quoted cell', CELLS.map((row) => `"${row.join('", "')}"`).join('\n')],
    ['with an empty first column', csv(CELLS.map((row) => ['', ...row]))],
    ['with its columns reordered', csv(CELLS.map((row) => [...row].reverse()))],
    ['with its rows reordered', csv([HEADER, ...[...ROWS].reverse()])],
    ['with extra columns', csv(CELLS.map((row, at) => [at ? '=A1' : 'Notes', ...row, at ? '1/2/2024' : 'Checked']))],
    ['with headers in capitals', csv([HEADER.map((cell) => cell.toUpperCase()), ...ROWS])],
    ['with stray spaces in headers', csv([HEADER.map((cell) => ` ${cell.replace(' ', '  ')}\u00a0`), ...ROWS])],
    ['with stray spaces in cells', csv(CELLS.map((row) => row.map((cell) => ` ${cell} `)))],
    [
      'with each whole line in column A',
      csv(
        CELLS.map((row) => [csv([row])]),
        ';',
      ),
    ],
    ['as cells pasted with their quotation marks bare', CELLS.map((row) => row.join('\t')).join('\n')],
  ])('%s', (_, content) => {
    expect(applied(content)).toEqual(WANTED);
  });

  test('by its header, whatever its file is called', () => {
    expect(readSheets(packSheets, PACK, [{ name: 'pilots.csv', content: csv() }]).pack).toEqual(WANTED);
  });

  test('by its IDs, when its few columns fit several sheets', () => {
    expect(applied('ID,Armour\nscope,9')).toEqual(edited(({ heads }) => (heads[1]!.armor = 9)));
  });
});

describe('a cell is read', () => {
  const rifle = (header: string, cell: string) =>
    applied(
      csv([
        ['ID', header],
        ['rifle', cell],
      ]),
    ).equipment[0];

  test.each([
    ['3.0', 3],
    ['3,0', 3],
    ['3,00', 3],
    ['+2', 2],
    ['-1', -1],
    ['−1', -1],
    ['– 1', -1],
    ['(2)', -2],
    ["'+2", 2],
  ])('%s as %i', (cell, pen) => {
    expect(rifle('Pen', cell)).toMatchObject({ pen });
  });

  test('3,0 as 3 when it is bare between semicolons', () => {
    expect(applied('ID;Pen;Range\nrifle;3,0;7,0').equipment[0]).toMatchObject({ pen: 3, range: 7 });
  });

  test.each([
    ['2D6 + 1', '2d6+1'],
    ['2 d 6−1', '2d6-1'],
    ['D8', '1d8'],
  ])('%s as %s', (cell, damage) => {
    expect(rifle('Damage', cell)).toMatchObject({ damage });
  });

  test.each(['TRUE', 'yes', 'x', ' X ', '1', 'WAHR'])('%j as yes', (cell) => {
    expect(applied(`ID,Jump\nplain,${cell}`).legs[0]?.jump).toBe(true);
  });

  test.each(['FALSE', 'No', '', '0', 'FALSCH'])('%j as no', (cell) => {
    expect(applied(`ID,Jump\njump,${cell}`).legs[2]?.jump).toBe(false);
  });

  test('as a keyword in any letter case and with stray spaces', () => {
    expect(rifle('Tags', ' BALLISTIC ,  heavy')).toMatchObject({ tags: ['ballistic', 'heavy'] });
    expect(applied('id,CLASS\nLIGHT, hEAVY ').chassis[0]?.class).toBe('heavy');
    expect(applied('ID,Kind\nrifle-ap,HIGH  explosive').loads[0]?.kind).toBe('highExplosive');
  });

  test('as a link, by ID or by name', () => {
    expect(rifle('Runner', 'RIVAL')).toMatchObject({ runner: 'rival' });
  });
});
