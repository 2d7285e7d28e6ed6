import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import type { z } from 'zod';
import { type Pack, packSchema } from '../../../src/engine/ironsprue/pack/pack';
import { columnsOf, sheetsIn } from '../../../src/saves/sheets/columns';
import { sheetCells, sheetFile } from '../../../src/saves/sheets/writeSheet';
import { standardPack } from '../../../src/games/ironsprue/files/standardPack';
import { PACK } from '../../support/pack';
import { applied, cellsOf, edited } from './sheet';
import { packSheets } from '../../../src/games/ironsprue/files/packSheets';

const emptied = (pack: Pack): Pack => ({
  ...pack,
  ...Object.fromEntries(sheetsIn(packSheets).map((sheet) => [sheet, []])),
});
const filesOf = (pack: Pack) => sheetsIn(packSheets).map((sheet) => Buffer.from(sheetFile(packSheets, pack, sheet)));

test.each([standardPack, PACK])('the round trip changes nothing in $name', (pack) => {
  const copied = sheetsIn(packSheets).map((sheet) => sheetCells(packSheets, pack, sheet));
  expect(JSON.stringify(applied(filesOf(pack), pack))).toBe(JSON.stringify(pack));
  expect(applied(copied, pack)).toEqual(pack);
  expect(applied(filesOf(pack), emptied(pack))).toEqual(pack);
});

function fieldsOf(schema: z.ZodType, path: string[] = []): string[] {
  if (schema.type === 'optional') return fieldsOf((schema as z.ZodOptional<z.ZodType>).unwrap(), path);
  if (schema.type === 'union')
    return (schema as z.ZodUnion<z.ZodType[]>).options.flatMap((form) => fieldsOf(form, path));
  if (schema.type !== 'object') return [path.join('.')];
  const { shape } = schema as z.ZodObject<Record<string, z.ZodType>>;
  return Object.entries(shape).flatMap(([key, field]) => fieldsOf(field, [...path, key]));
}

test.each(sheetsIn(packSheets))('every field of the pack’s %s has a column', (sheet) => {
  expect(new Set(columnsOf(packSheets, sheet).map(({ path }) => path))).toEqual(
    new Set(fieldsOf(packSchema.shape[sheet as 'heads'].element)),
  );
});

const AWKWARD = [
  '=1+1',
  '+A1',
  '-2+3',
  '@SUM(A1)',
  '\t=1',
  ' =1',
  'a;=1',
  "'=1",
  "'Tis",
  '007',
  '1/2',
  'Mar 1',
  'TRUE',
];

test('any text comes back as it was, and none goes out as a formula', () => {
  const text = fc.oneof(fc.string({ minLength: 1 }), fc.string({ minLength: 1, unit: 'binary' }));
  fc.assert(
    fc.property(text, (name) => {
      const pack = { ...PACK, pilots: [{ ...PACK.pilots[0]!, id: name, name, faction: name }] };
      expect(applied(Buffer.from(sheetFile(packSheets, pack, 'pilots')), emptied(pack)).pilots).toEqual(pack.pilots);
      for (const delimiter of [',', ';', '\t']) {
        const cells = Papa.parse<string[]>(sheetFile(packSheets, pack, 'pilots'), { delimiter }).data.flat();
        expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
      }
    }),
    { seed: 7, numRuns: 80, examples: AWKWARD.map((name) => [name]) },
  );
});

test('a negative number goes out as a number', () => {
  const [header = [], , , , treads = []] = cellsOf(PACK, 'legs');
  expect(treads[header.indexOf('Speed')]).toBe('-3');
});

test('a row adds an item, which another sheet may already name', () => {
  const gun = 'ID,Name,Runner,Drawing,Kind,Weight,Hands,Tags,Accuracy,Pen,Damage,Shots,Range,Heat,On-hit Heat';
  const pack = applied(['ID,Weapon\ncradle,Lobber', `${gun}\nlob,Lobber,Works,mortar,Ranged,3,0,,0,1,1d6,1,9,1,0`]);
  expect(pack.equipment.at(-1)).toMatchObject({ id: 'lob', drawing: 'mortar', range: 9, tags: [] });
  expect(pack.backs[2]?.weapon).toBe('lob');
});

test('a mark under Remove takes an item out, and a row left out does not', () => {
  expect(applied('ID,Remove\ndeft,x\nweak,')).toEqual(edited(({ arms }) => arms.splice(1, 1)));
});

test('an emptied cell takes an optional value away', () => {
  expect(applied('ID,Limited\nrifle-he,').loads[1]).not.toHaveProperty('limited');
});
