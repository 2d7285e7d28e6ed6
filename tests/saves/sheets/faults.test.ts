import { expect, test } from 'vitest';
import { readSheets } from '../../../src/saves/sheets/readSheets';
import { PACK } from '../../support/pack';
import { faultsIn } from './sheet';
import { packSheets } from '../../../src/games/ironsprue/files/packSheets';

test('every error is named at once by sheet, row and column, and no pack comes of it', () => {
  const guns = 'Guns\n\nID,Pen,Damage,Shots\nrifle,two,1d6,0\n\npistol,1,lots,1\nRifle,1,1d6,1\ncannon,5,1d6,1';
  const legs = 'ID;Jump\nnimble;perhaps';
  expect(faultsIn([guns, legs, ''])).toEqual([
    'Equipment (1.csv), row 4, column B (Pen): "two" is not a whole number.',
    'Equipment (1.csv), row 4, column D (Shots): It must be at least 1, not 0.',
    expect.stringContaining('Equipment (1.csv), row 6, column C (Damage): "lots" is not'),
    'Equipment (1.csv), row 7, column A (ID): The ID "rifle" is in row 4 too.',
    'Legs (2.csv), row 2, column B (Jump): "perhaps" is not yes or no.',
    '3.csv: It is empty.',
  ]);
  expect(readSheets(packSheets, PACK, [{ name: 'guns', content: guns }]).pack).toBeUndefined();
});

test('an ID repeated in another file is named with that file', () => {
  expect(faultsIn(['ID,Pen\nrifle,1', 'ID,Shots\nrifle,2'])).toEqual([
    'Equipment (2.csv), row 2, column A (ID): The ID "rifle" is in row 2 of 1.csv too.',
  ]);
});

test.each(['02-Jan', '1/2/2026', '2026-01-02', '02.01.26', '01. Feb', 'Mar-01'])('%s is known for a date', (cell) => {
  for (const header of ['Name', 'Pen', 'Damage']) {
    const [fault, ...rest] = faultsIn(`ID,${header}\nrifle,${cell}`);
    expect(fault).toMatch(new RegExp(`row 2, column B \\(${header}\\): .* turned into a date`));
    expect(rest).toEqual([]);
  }
});

test.each([
  ['ID,Pen\nrifle,46024', 'column B (Pen): It must be at most 99, not 46024, which may be a date'],
  ['ID,Pen\nrifle,1.5', '"1.5" is not a whole number'],
  ['ID,Pen\nrifle,', 'column B (Pen): It needs a value'],
  ['ID,Name\nrifle,#NAME?', 'is a spreadsheet’s error message'],
  ['ID,Weight cap\nlight,1.000', 'may mean thousands or decimals'],
  ['ID,Pen,Range\nrifle,3,0,6', 'row 2: It has 4 cells, and the header has 3'],
  ['ID,Name,Pen\nrifle,"Long,1', 'row 2, column B (Name): A quotation mark opens a cell'],
  ['ID,Pen,pen\nrifle,1,2', 'row 1, column C (Pen): Column B has this header too'],
  ['ID,Pen\nrifle,1\n,2', 'row 3, column A (ID): The row has no ID'],
  ['ID,Pen,Parry cost\nrifel,1,', '"rifel" is not an ID in Equipment, and a new row needs more columns'],
  ['ID,Parry cost\nrifle,2', 'column B (Parry cost): It has no use when the Kind is Ranged'],
  ['ID,Tags\nrifle,Brust', '"Brust" is not Burst, Heavy'],
  ['ID,Bond\nW,nobody', '"nobody" is not an ID or a name in Pilots'],
  ['ID,Armor\nplain,3', 'could be that of Heads, Arms, Legs or Backs'],
  ['rifle,1\npistol,2', 'It has no header'],
  ['{"format": "ironsprue/rules"}', 'This is JSON'],
])('%j is refused: %s', (content, message) => {
  expect(faultsIn(content)).toEqual([expect.stringContaining(message)]);
});

test('a misspelt header and a deleted row are pointed out', () => {
  expect(readSheets(packSheets, PACK, [{ name: 'a', content: 'ID,Jump,Sped\nplain,no,3' }])).toMatchObject({
    read: [{ sheet: 'legs', rows: 1, notes: ['Columns ignored: "Sped".', expect.stringContaining('kept: 3')] }],
  });
});
