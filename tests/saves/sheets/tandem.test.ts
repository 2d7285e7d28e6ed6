import { expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/core/dice';
import { packSheets as hexSheets } from '../../../src/games/ironsprue/files/packSheets';
import { packFormat } from '../../../src/games/tandem/files/packFormat';
import { sheetsIn } from '../../../src/saves/sheets/columns';
import { readSheets } from '../../../src/saves/sheets/readSheets';
import { contentOf } from '../../../src/saves/sheets/source';
import { faultPlace } from '../../../src/saves/sheets/table';
import { writeWorkbook } from '../../../src/saves/sheets/workbook/writeWorkbook';
import { sheetFile } from '../../../src/saves/sheets/writeSheet';
import { oddPack } from '../../engine/tandem/pack/oddPack';
import { packWith, WHOLE_PACK } from '../tandemSamples';
import { faultsIn as hexFaults, FROZEN } from './sheet';

const { sheets } = packFormat;
const read = (contents: any[], pack = WHOLE_PACK) =>
  readSheets(
    sheets,
    pack,
    contents.map((content) => ({ name: 'a.csv', content })),
  );

function told(...contents: string[]): string[] {
  const { pack, faults } = read(contents);
  if (faults) return faults.map((fault) => `${faultPlace(fault)}: ${fault.message}`);
  return packFormat.changes(WHOLE_PACK, pack).map(({ text }) => text);
}

const STORY = '=1+1, "quoted";\n\n第二行 ';
const odd = (seed: string) =>
  packWith((pack) => (pack.missions[0].briefing = STORY), oddPack(WHOLE_PACK, seededDice(seed), 80));

test.each(['b', 'c'])(
  'the sheets of any pack, as CSV or a workbook, carry all of it but its maps: seed %s',
  async (seed) => {
    const pack = odd(seed);
    const files = sheetsIn(sheets).map((sheet) => sheetFile(sheets, pack, sheet));
    const bare = {
      ...pack,
      numbers: WHOLE_PACK.numbers,
      weapons: [],
      modules: [],
      orders: [],
      enemies: [],
      missions: [],
    };
    for (const contents of [files, [await contentOf(await writeWorkbook(sheets, pack))]]) {
      expect(read(contents, pack)).toMatchObject({ pack });
      const rebuilt = read(contents, bare);
      expect(rebuilt.faults).toBeUndefined();
      expect(rebuilt.pack).toEqual(pack);
    }
  },
);

test.each([
  [
    'ID,Value\nattack.aim,−3\nfire.damage,2D6\noptions.markedInDuels,no',
    [
      'Damaging Orders land a round late, in duels: yes → no',
      'Modifier for Aim: −2 → −3',
      'Damage from fire: 1d6 → 2d6',
    ],
  ],
  ['ID,Weapons\nskitter,"Beam Sword; punch"', ['Skitter: Weapons Cable Shears → Beam Sword, Punch']],
  ['ID,Trait\ncheetah,high-strength plating', ['Cheetah: Trait Charge → High-Strength Plating']],
  ['ID,Square\nfirst-notice/1/1,j2', ['First Notice, battle 1: Picket at P6 → Picket at J2']],
  [
    'ID,Enemy,Role,Square,Round\nfirst-notice/1/7,Lancer,target,J2,3',
    ['First Notice, battle 1: added Lancer at J2 (target, round 3)'],
  ],
  ['ID,Square\nfirst-notice/1/crate-1,J2', [expect.stringContaining('(Machine Gun Turret) → a crate at J2')]],
  ['ID,Remove\nfirst-notice/2,x', ['First Notice: 2 battles → 1']],
  ['ID,Remove\nfirst-notice,x', ['Removed mission: First Notice']],
])('%j is applied', (sheet, changes) => {
  expect(told(sheet)).toEqual(changes);
});

test.each([
  ['ID,Value\nduel.crews,4', 'column B (Value): It must be at most 3, not 4.'],
  ['ID,Value\nfire.damage,3', 'column B (Value): "3" is not dice'],
  ['ID,Value\nduel.crew,2', 'column A (ID): The pack has no number with this ID'],
  ['ID,Value,Remove\nduel.crews,2,x', 'column A (ID): A number cannot be removed.'],
  ['ID,Weapons\nskitter,"punch, axe"', 'column B (Weapons): "axe" is not an ID or a name in Weapons.'],
  ['ID,Radius\nthrusters,2', 'It has no use when the Effect is Thrusters.'],
  ['ID,Square\nfirst-notice/1/1,Z99', 'column B (Square): It must name a square, such as F7.'],
  ['ID,Enemy,Role,Square,Round\nnew,picket,enemy,J2,1', 'column A (ID): It must say where the row belongs'],
  ['ID,Enemy,Role,Square,Round\nfirst-notice/3/1,picket,enemy,J2,1', 'There is no battle "first-notice/3".'],
  ['ID,Name,Briefing\nraid,Raid,Go', 'Raid needs a row in Battles, with the ID "raid/1".'],
  ['ID,Name,Map,Goal\nfirst-notice/3,C,orchard,defeat\nfirst-notice/4,D,orchard,defeat', 'at most 3 battles'],
  ['ID,Remove\nbear,x\ncheetah,x\nchameleon,x', 'A pack needs at least 1.'],
])('%j is refused', (sheet, fault) => {
  expect(told(sheet)).toEqual([expect.stringContaining(fault)]);
});

test('a sheet of the other game is refused as such, either way', () => {
  for (const sheet of ['chassis', 'equipment', 'pilots'])
    expect(told(sheetFile(hexSheets, FROZEN, sheet))[0]).toContain('another game’s sheet');
  for (const sheet of ['chassis', 'weapons', 'enemies'])
    expect(hexFaults(sheetFile(sheets, WHOLE_PACK, sheet))[0]).toContain('another game’s sheet');
});
