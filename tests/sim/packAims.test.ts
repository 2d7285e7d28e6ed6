import { describe, expect, test } from 'vitest';
import { packFormat as ironsprue } from '../../src/games/ironsprue/files/packFormat';
import { figures as ironsprueFigures } from '../../src/games/ironsprue/trials/figures';
import { packFormat as overcharge } from '../../src/games/overcharge/files/packFormat';
import { figures as overchargeFigures } from '../../src/games/overcharge/trials/figures';
import { packFormat as tandem } from '../../src/games/tandem/files/packFormat';
import { figures as tandemFigures } from '../../src/games/tandem/trials/figures';
import type { PackFormat } from '../../src/saves/packs/format';
import { readSheets } from '../../src/saves/sheets/readSheets';
import { contentOf } from '../../src/saves/sheets/source';
import { writeWorkbook } from '../../src/saves/sheets/workbook/writeWorkbook';
import { ruleChanges } from '../../src/sim/changes';
import { type Figures, figuresIn } from '../../src/sim/figures';
import { readAim } from '../../src/ui/lab/aims/typedAim';
import stored from '../saves/aims.json';

const GAMES: [string, PackFormat<any>, Figures<any>][] = [
  ['Ironsprue', ironsprue, ironsprueFigures],
  ['Tandem', tandem, tandemFigures],
  ['Overcharge', overcharge, overchargeFigures],
];

describe.each(GAMES)('%s', (_, format, figures) => {
  const { standard } = format;
  const [first, second, ...others] = figures.standardAims;
  const added = { figure: 'leaders.2', most: 0.7 };
  const mine = { ...standard, aims: [{ ...first, least: 0.01 }, ...others, added], headline: 'board.used' };
  const adviceOn = (aiming: object) => format.advice({ ...standard, ...aiming }).slice(format.advice(standard).length);

  test('no two figures share an ID or a name, and each standard aim is on one', () => {
    const all = figuresIn(figures.groups(standard));
    expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
    expect(all.map(({ name }) => name).filter((name, at, names) => names.indexOf(name) !== at)).toEqual([]);
    expect(adviceOn({ aims: figures.standardAims })).toEqual([]);
  });

  test('aims survive the file and the workbook', async () => {
    expect(format.schema.parse(JSON.parse(JSON.stringify(mine)))).toEqual(mine);
    const content = await contentOf(await writeWorkbook(format.sheets, mine));
    expect(readSheets(format.sheets, mine, [{ name: 'mine.xlsx', content }]).pack).toMatchObject({
      aims: mine.aims,
      headline: mine.headline,
    });
  });

  test('each edit is a change that can be reverted, though none is a change of rules', () => {
    const changes = format.changes(standard, mine);
    expect(changes.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Aim for Wins for .* → (at least 1%|1–54%)$/),
      'Added aim: Wins for the leader after round 2, at most 70%',
      expect.stringMatching(/^Removed aim: Wins for /),
      'Headline: none → Board used in a game',
    ]);
    expect(ruleChanges(format, standard, mine)).toEqual([]);
    const draft = { ...mine };
    changes[2]!.revert(draft);
    expect(draft.aims).toContainEqual(second);
    for (const at of [3, 1, 0]) changes[at]!.revert(draft);
    expect(draft).toEqual(standard);
  });

  test.each([
    [{ aims: [{ figure: 'survival.tiny', least: 0.3 }] }, '"survival.tiny", which is not a figure'],
    [{ aims: [{ figure: 'board.used', least: 35 }] }, '35% is written 0.35'],
    [{ aims: [{ figure: 'board.used', least: 0.5, most: 0.4 }] }, 'least must be under its most'],
    [{ aims: [{ figure: 'board.used' }] }, 'needs a least or a most'],
    [{ aims: [{ ...added, mode: 'siege' }] }, '"siege", which is not a way to play'],
    [{ headline: 'actions' }, 'The headline is "actions"'],
  ])('%j is named in the advice', (aiming, words) => {
    expect(adviceOn(aiming)).toMatchObject([{ message: expect.stringContaining(words) }]);
  });
});

test('the aims of a stored pack are all still on figures', () => {
  const pack = ironsprue.schema.parse({ ...ironsprue.standard, ...stored });
  expect(pack).toMatchObject(stored);
  expect(ironsprue.advice(pack)).toEqual(ironsprue.advice(ironsprue.standard));
});

test.each([
  ['share', '35', '', { figure: 'f', least: 0.35 }],
  ['share', ' 35,5 % ', '６０', { figure: 'f', least: 0.355, most: 0.6 }],
  ['mean', '', '.5', { figure: 'f', most: 0.5 }],
  ['mean', '', ' ', undefined],
  ['share', '101', '', 'A share cannot be over 100%.'],
  ['mean', '-1', '', '“-1” is not a number from 0 up.'],
  ['mean', '1,000', '', '“1,000” may mean thousands or decimals. Write it without the comma.'],
] as const)('a %s typed from "%s" to "%s"', (kind, least, most, read) => {
  expect(readAim({ figure: 'f' }, kind, [least, most])).toEqual(read);
});
