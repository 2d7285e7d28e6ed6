import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { standardPack } from '../../src/games/campaign/files/standardPack';
import { withInner } from '../../src/saves/inner';
import { writeSave } from '../../src/saves/save';
import { atBattle } from '../support/campaignMatches';
import { call, fileOf, scratch } from './call';

const run = (line: string, ...more: string[]) => call(...line.split(' '), ...more);
const json = async (line: string, ...more: string[]) => JSON.parse((await run(line, ...more, '--json')).out);

describe('odds --system campaign', () => {
  test.each([
    ['--bonus 0', 0.55, 0.45],
    ['--bonus 2 --dice=1 --stakes normal', 0.825, 0.175],
    ['--bonus 2 --dice=1 --stakes risky', 0.825, 0.675],
    ['--bonus 2 --dice=-1 --stakes heroic', 0.025, 0.975],
    ['--bonus 9', 1, 0],
  ])('%s', async (flags, ...figures) => {
    const [success, consequence] = figures.map((figure) => expect.closeTo(figure, 12));
    expect(await json(`odds --system campaign ${flags}`)).toEqual({ success, consequence });
  });

  test.each([
    ['--stakes wild', 'Allowed choices are normal, risky, heroic'],
    ['--bonus 2.5', 'a whole number from -99 to 99'],
    ['--plated', '--plated is for --system tandem'],
  ])('%s is a wrong call', async (flags, message) => {
    expect(await run(`odds --system campaign ${flags}`)).toEqual({
      code: 2,
      out: '',
      err: expect.stringContaining(message),
    });
  });
});

test('the pack goes out as sheets and comes back the same', async () => {
  const folder = scratch();
  await run('rules export --system campaign --csv', folder);
  const { out, err } = await run(
    'rules import --system campaign',
    ...readdirSync(folder).map((name) => join(folder, name)),
  );
  expect([JSON.parse(out), err]).toEqual([standardPack, '0 changes.\n']);
});

describe('a campaign’s save', () => {
  const story = atBattle(2);
  const first = story.save.inner![0]!.save;
  const text = writeSave(withInner(story, 1, { ...first, notes: [{ at: 4, text: 'Too open.' }] }).save);

  test('is checked, verified with its battles, and told with its prose', async () => {
    const file = fileOf(text);
    expect((await run('check', file)).out).toMatch(
      /^A sound saved game: the campaign of .* \(Mission \d · Battle: .*\), with 2 battles after/,
    );
    const { verified, log } = await json('replay --verify', file);
    expect([verified, log[2].prose[0]]).toEqual([true, expect.stringContaining(' ')]);
  });

  test('gives one battle’s log, and says which it has', async () => {
    const file = fileOf(text);
    expect(await json('replay --battle 1', file)).toMatchObject({ finished: true, notes: [{ text: 'Too open.' }] });
    expect(await run('replay --battle 2', file)).toMatchObject({
      code: 1,
      err: expect.stringContaining('no battle 2, only 1'),
    });
  });

  test('is reported on by mission, with the notes of its battles', async () => {
    const [{ missions, notes }] = (await json('report', fileOf(text))).groups;
    expect(missions).toMatchObject(
      story.state.missions.map(({ title, won }) => ({ name: title, winRate: Number(won) })),
    );
    expect(notes).toMatchObject([{ place: 'battle 1', inner: 1, event: 4 }]);
  });
});
