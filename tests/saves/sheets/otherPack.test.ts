import { expect, test } from 'vitest';
import { readSheets } from '../../../src/saves/sheets/readSheets';
import { contentOf, type SheetSource } from '../../../src/saves/sheets/source';
import { faultPlace } from '../../../src/saves/sheets/table';
import { writeWorkbook } from '../../../src/saves/sheets/workbook/writeWorkbook';
import { sheetFile } from '../../../src/saves/sheets/writeSheet';
import { toyFormat } from '../../support/toyPack';

const { sheets, standard } = toyFormat;
const empty = { ...standard, raceHorses: [], jockeys: [] };
const read = (contents: SheetSource['content'][], pack = standard) =>
  readSheets(
    sheets,
    pack,
    contents.map((content) => ({ name: 'a', content })),
  );

test('another game’s sheet has its own columns and spellings', () => {
  expect(sheetFile(sheets, standard, 'raceHorses').split('\r\n')).toEqual([
    '\uFEFFID,Name,Stable,Pace,Gait,Burst from,Remove',
    'ash,Ash,north,3,Steady,,',
    'elm,Elm,north,2,Late-burst,4,',
    '',
  ]);
});

test('its catalogue comes back whole from CSV files and from a workbook', async () => {
  const files = ['jockeys', 'raceHorses'].map((sheet) => sheetFile(sheets, standard, sheet));
  expect(read(files, empty).pack).toEqual(standard);
  expect(read([await contentOf(await writeWorkbook(sheets, standard))], empty).pack).toEqual(standard);
});

test('rows change, add and remove its items, and a link may name one that is on its way in', () => {
  const horses = 'ID;Name;Stable;Pace;Gait;Remove\nash;;;;;x\noak;Old Oak;North Yard;6;steady;';
  const { pack } = read([horses, 'ID,Mount\njo,old oak']);
  expect(toyFormat.changes(standard, pack!).map(({ text }) => text)).toEqual([
    'Added horse: Old Oak',
    'Removed horse: Ash',
    'Jo: Mount Ash → Old Oak',
  ]);
});

test.each([
  ['ID,Pace\nash,7', 'Race horses (a), row 2, column B (Pace): It must be at most 6, not 7.'],
  ['ID,Gait\nash,trot', 'is not Steady or Late-burst.'],
  ['ID,Burst from\nash,2', 'It has no use when the Gait is Steady. Empty it.'],
  ['ID,Stable\nash,south', 'is not North Yard.'],
  ['ID,Mount\njo,yew', 'is not an ID or a name in Race horses.'],
  ['ID,Name,Stable,Pace,Gait\nb,B,north,1,Steady\nc,C,north,1,Steady', 'A pack holds at most 3.'],
  ['ID,Weight\nash,1', 'ID, and at least one more, such as Pace.'],
])('%j is refused in that game’s words', (content, fault) => {
  const told = read([content]).faults?.map((each) => `${faultPlace(each)}: ${each.message}`);
  expect(told).toEqual([expect.stringContaining(fault)]);
});
