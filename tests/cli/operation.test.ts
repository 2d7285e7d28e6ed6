import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readOperation } from '../../src/games/campaign/files/readOperation';
import { standardPack } from '../../src/games/campaign/files/standardPack';
import { begun, playedOn } from '../support/campaignMatches';
import { EXAMPLE_OPERATION, exampleWith, SAMPLE_OPERATION } from '../support/operations';
import { call, fileOf } from './call';

const check = async (text: string, ...more: string[]) =>
  JSON.parse((await call('check', fileOf(text), '--json', ...more)).out);
const messages = async (text: string) => (await check(text)).faults.map(({ message }: any) => message);
const packFile = (more: object) => fileOf(JSON.stringify({ ...standardPack, operations: [], ...more }));

test('the manual’s example is sound, and is played to both its endings', async () => {
  const sizes = { missions: 1, scenes: 1, battles: 1, endings: 2 };
  expect(await check(EXAMPLE_OPERATION)).toEqual({
    sound: true,
    kind: 'operation',
    id: 'last-ferry',
    name: 'The Last Ferry',
    ...sizes,
  });
  const pack = { ...standardPack, operations: [readOperation(EXAMPLE_OPERATION).value] };
  const reached = ['a', 'b', 'c', 'd', 'e', 'f'].map(
    (seed) => playedOn(begun(seed, 'last-ferry', pack), undefined, 0).state.ending?.id,
  );
  expect(new Set(reached)).toEqual(new Set(['over', 'morning']));
});

test('the frozen sample is read whole, and it and the standard operation are sound under the first release’s table', async () => {
  expect(readOperation(SAMPLE_OPERATION)).toMatchObject({ value: JSON.parse(SAMPLE_OPERATION), ignored: [] });
  const table = JSON.parse(readFileSync('rules/ironsprue/first-release.json', 'utf8'));
  expect(await check(SAMPLE_OPERATION, '--rules', packFile({ table }))).toMatchObject({ sound: true, missions: 2 });
  expect((await call('check', packFile({ table, operations: standardPack.operations }))).err).toBe('');
});

test('`operation` prints the standard operation, which is sound and reads back the same', async () => {
  const { out } = await call('operation');
  expect(readOperation(out).value).toEqual(standardPack.operations[0]);
  expect(await check(out)).toMatchObject({ sound: true });
  expect(await call('operation', 'other')).toMatchObject({ code: 1, err: expect.stringContaining('It has "') });
});

describe('check', () => {
  test('names a fault as the manual shows it', async () => {
    const { code, err } = await call('check', fileOf(exampleWith(['"bluff"', '"bluf"'])));
    expect(code).toBe(1);
    expect(readFileSync('docs/operations.md', 'utf8')).toContain(err.slice(err.indexOf('This operation')));
  });

  test('names all faults in the order of the file, each with its line and what was likely meant', async () => {
    const text = exampleWith(
      ['"haggle"', '"Haggle "'],
      ['"causeway"', '"Causway"'],
      ['"add": ["picket"]', '"add": ["tank"]'],
      ['"next": "over"', '"next": "Over the Water"'],
    );
    const { faults } = await check(text);
    expect(faults.map(({ message }: any) => message)).toEqual([
      'There is no trigger "Haggle ". Did you mean "haggle" (Drive a Bargain)?',
      'There is no map "Causway". Did you mean "causeway"?',
      'There is no mech "tank".',
      expect.stringMatching(/^It leads to "Over the Water".* Did you mean "over"\?$/),
      'The ending "Over the Water" cannot be reached.',
    ]);
    expect(faults[2]).toMatchObject({
      place: 'Mission "The Crossing", battle "Hold the Slipway", twist 1',
      path: 'missions[0].battles[0].twists[0].add[0]',
    });
    expect(text.split('\n')[faults[2].line - 1]).toContain('"tank"');
  });

  test('names misspelt keys and wrong shapes together, also inside a paragraph or a branch', async () => {
    const text = exampleWith(
      ['"text": ["The ferry', '"text": [{ "if": [{ "kind": "Mark" }], "text": "So." }, "The ferry'],
      ['"label": "Talk', '"lable": "Talk'],
      ['"triggers"', '"Triggers"'],
      ['"slight"', '"Slight"'],
      ['"failure": { "next": "fight" }', '"failure": { "next": [{ "if": [] }] }'],
      ['"rounds": 3', '"rounds": "3"'],
    );
    expect(await messages(text)).toEqual([
      expect.stringMatching(/^"kind" must be one of "mark", .* Did you mean "mark"\?$/),
      'There is no key "lable". Did you mean "label"?',
      'There is no key "Triggers". Did you mean "triggers"?',
      expect.stringMatching(/^"grade" must be one of .* Did you mean "slight"\?$/),
      '"to" is missing.',
      '"rounds" must be a number, not "3".',
    ]);
  });

  test('does not count the letters of a text that should be a list', async () => {
    const text = exampleWith(['["picket", "picket"]', '"picket, picket"']);
    expect(await messages(text)).toEqual(['"enemies" must be a list, not "picket, picket".']);
  });

  test('tells of a key that it ignores, and of a missing system', async () => {
    expect(await check(exampleWith(['"rounds"', '"weather": "wet", "rounds"']))).toMatchObject({
      sound: true,
      ignored: ['missions[0].battles[0].weather'],
    });
    expect(await messages(exampleWith(['"system": "campaign",', '']))).toEqual(['"system" is missing.']);
  });

  test('gives advice, which is no fault', async () => {
    const { sound, advice } = await check(
      exampleWith(
        ['"toll-gate"', '"tollgate"'],
        ['{pilot}', '{Pilot}'],
        ['"The Landing"', '"{company} Lands"'],
        ['"mark": "alarm"', '"mark": "alarms"'],
        ['"worse"', '"cut"'],
        ['"Break the chain",', '"Break the chain", "failure": {},'],
      ),
    );
    expect(sound).toBe(true);
    expect(advice.map((line: string) => line.split('): ')[1])).toEqual([
      'The blank {company} is not filled in here.',
      'There is no drawing "tollgate", so another stands in. Did you mean "toll-gate"?',
      expect.stringContaining('has no worse consequence'),
      'The mark "alarms" is set here, and nothing reads it. Did you mean "alarm"?',
      'There is no blank {Pilot}, so it is shown as it is written. Did you mean "pilot"?',
      expect.stringContaining('its failure is never told'),
      'The mark "alarm" is read here, and nothing sets it. Did you mean "alarms"?',
    ]);
  });

  test('judges an operation by --rules, and a pack by its operations', async () => {
    const triggers = standardPack.triggers.filter(({ id }) => id !== 'bluff');
    const lacking = { triggers, downtime: [] };
    expect(await check(EXAMPLE_OPERATION, '--rules', packFile(lacking))).toMatchObject({
      faults: [{ message: 'There is no trigger "bluff".' }],
    });
    const { code, err } = await call('check', packFile({ ...lacking, operations: [JSON.parse(EXAMPLE_OPERATION)] }));
    expect(code).toBe(1);
    expect(err).toMatch(
      /The Last Ferry: Mission "The Crossing", scene "The Landing".*operations\[0\].*no trigger "bluff"/,
    );
  });

  test('refuses a huge file at its first fault, and prints no control character', async () => {
    const huge = { ...JSON.parse(EXAMPLE_OPERATION), endings: Array(40_000).fill(7) };
    expect((await check(JSON.stringify(huge))).message).toContain('At endings[0]');
    const { err } = await call('check', fileOf(exampleWith(['"bluff"', '"\\u001b[2J"'])));
    expect(err).toContain('There is no trigger');
    expect(err).not.toContain('\u001b');
  });
});
