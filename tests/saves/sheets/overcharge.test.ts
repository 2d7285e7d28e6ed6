import { expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/core/dice';
import { packFormat } from '../../../src/games/overcharge/files/packFormat';
import { sheetsIn } from '../../../src/saves/sheets/columns';
import { readSheets } from '../../../src/saves/sheets/readSheets';
import { contentOf } from '../../../src/saves/sheets/source';
import { faultPlace } from '../../../src/saves/sheets/table';
import { writeWorkbook } from '../../../src/saves/sheets/workbook/writeWorkbook';
import { sheetFile } from '../../../src/saves/sheets/writeSheet';
import { oddPack } from '../../engine/overcharge/pack/oddPack';
import { WHOLE_PACK } from '../overchargeSamples';

const { sheets, changes } = packFormat;
const read = (contents: any[], pack = WHOLE_PACK) =>
  readSheets(
    sheets,
    pack,
    contents.map((content) => ({ name: 'a.csv', content })),
  );
const files = (pack) => sheetsIn(sheets).map((sheet) => sheetFile(sheets, pack, sheet));

test('sheets that nobody touched give back the very pack', async () => {
  expect(read(files(WHOLE_PACK)).pack).toStrictEqual(WHOLE_PACK);
  expect(read([await contentOf(await writeWorkbook(sheets, WHOLE_PACK))]).pack).toStrictEqual(WHOLE_PACK);
});

test('the sheets of an odd pack carry all of it but its maps', () => {
  const odd = oddPack(WHOLE_PACK, seededDice('sheets'), 60);
  const emptied = {
    ...odd,
    numbers: WHOLE_PACK.numbers,
    weapons: [],
    directives: [],
    squads: [],
    enemies: [],
    battles: [],
  };
  expect(changes(odd, read(files(odd), emptied).pack)).toEqual([]);
});

test.each([
  [
    'ID,Damage,Armor Piercing\nfield-rifle,"3,0",yes',
    ['Field Rifle: Damage 1d6+1 → 3', 'Field Rifle: Armor Piercing no → yes'],
  ],
  ['ID,Damage\nfield-rifle,lots', [/column B \(Damage\): .* is not a whole number, or dice/]],
  ['ID,Damage\nfield-rifle,100', [/It must be a number from 0 to 99/]],
  ['ID,Value\nhazards.minor,D2\nhazards.major,2', [/minor hazard: 1 → 1d2/, /major hazard: 1d3 → 2/]],
  ['ID,Directive,Effect,Trait\nhiker,Hiker,Trait,Ignores rough terrain', ['Added directive: Hiker']],
  [
    'ID,Pilot,Directive\nwrecking-crew/1,Oda,',
    [/Gatecrasher: Pilot’s name Oda Brannock → Oda/, /Directive Brawler → none/],
  ],
  ['ID,Enemy,Role,Hex,Round\ntide-gates/8,Gnat,Enemy,s 9,2', ['The Tide Gates: added Gnat at S9 (round 2)']],
  ['ID,Hex\ntide-gates/1,A21', [/It must name a hex, such as F7/]],
  ['ID,Enemy,Role,Hex,Round\nnowhere/1,Gnat,Enemy,A1,1', [/There is no battle "nowhere"/]],
  ['ID,Plan,Remove\nstokehold,,x', ['Removed squad: Stokehold']],
  ['ID,Kind,HP\ntrooper,Infantry,9', [/It has no use when the Kind is Infantry/]],
  [
    'ID,Kind,Size,HP,Speed,Sensors,Hull,Processing,Engineering,Weapons,Systems,Pilot weapons\ngnat,Drone,1,6,5,8,0,2,0,needle-laser,lift-jets,',
    ['Gnat: HP 5 → 6'],
  ],
])('%j', (content, expected) => {
  const { pack, faults } = read([content]);
  const told =
    faults?.map((fault) => `${faultPlace(fault)}: ${fault.message}`) ??
    changes(WHOLE_PACK, pack).map(({ text }) => text);
  expect(told).toEqual(expected.map((each) => (typeof each === 'string' ? each : expect.stringMatching(each))));
});
