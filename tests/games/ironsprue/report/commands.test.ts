import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeBackup } from '../../../../src/saves/backup';
import { type Save, writeSave } from '../../../../src/saves/save';
import { readSave } from '../../../../src/games/ironsprue/files/read';
import { call, fileOf, scratch } from '../../../cli/call';
import { give, playOn } from '../files/playOn';
import { SAMPLES } from '../../../saves/samples';

const frozen = (name: string) => `${SAMPLES}${name}.json`;
const opened = (name: string) => readSave(readFileSync(frozen(name)));

/** Played under today's rules, since a rule fix may rightly stop a frozen game from verifying. */
const fresh = playOn(opened('decisions/team'), 25).save;

function changed(edit: (save: any) => unknown): string {
  const save: Save = structuredClone(fresh);
  edit(save);
  return fileOf(writeSave(save));
}

test('report reads folders, names a bad file, counts the rest and exits with 1', async () => {
  const folder = scratch();
  mkdirSync(join(folder, 'more'));
  writeFileSync(join(folder, 'more', 'noted.txt'), readFileSync(frozen('noted')));
  writeFileSync(join(folder, 'empty.json'), '');
  const { code, out, err } = await call(
    'report',
    folder,
    frozen('finished'),
    frozen('noted'),
    frozen('branch'),
    '--json',
  );
  expect(code).toBe(1);
  expect(err).toContain('empty.json: The file is empty.');
  expect(JSON.parse(out)).toMatchObject({ files: 5, matches: 2, games: 4, leftOut: { duplicates: 1, branches: 1 } });
});

test('report counts the games of a backup, each once, and names a damaged one', async () => {
  const games = [readFileSync(frozen('noted'), 'utf8'), '{"a": ['].map((text) => ({
    title: 'Friday',
    savedAt: 0,
    text,
  }));
  const [backup, empty] = [games, []].map((games) =>
    fileOf(writeBackup({ games, rosters: [], packs: [], runs: [] })[0]),
  );
  const { out, err } = await call('report', backup, empty, frozen('noted'), frozen('map'), '--json');
  expect(JSON.parse(out)).toMatchObject({ files: 5, matches: 1, leftOut: { duplicates: 1 } });
  expect(err).toMatch(/, save 2 \(Friday\): The file is cut off.*holds no game.*a map, not a saved game or a backup/s);
});

test('report gives each note its file, game, round and event', async () => {
  const { code, out } = await call('report', frozen('noted'));
  expect(code).toBe(0);
  expect(out).toContain('== Bot games');
  expect(out).toContain(`noted.json: game 1, round 1, event ${opened('noted').save.notes[0]!.at}\n    Sample note`);
});

test('report takes --branches and --csv, but not --csv with --json', async () => {
  expect(JSON.parse((await call('report', frozen('branch'), '--branches', '--json')).out).games).toBe(1);
  expect((await call('report', frozen('noted'), '--csv')).out).toMatch(/^rules,players,table,row,figure,value,games,/);
  expect((await call('report', frozen('noted'), '--csv', '--json')).code).toBe(2);
  expect((await call('report')).code).toBe(2);
});

test('replay gives the result of a match', async () => {
  const { out } = await call('replay', frozen('finished'), '--json');
  expect(JSON.parse(out)).toMatchObject({ finished: true, winner: 1, score: [0, 3], decisions: 286 });
});

test('replay prints the same whichever team was secretly picked', async () => {
  const picking = (team: number[]) =>
    fileOf(writeSave(give(opened('decisions/team'), { type: 'pickTeam', team, loads: [] }).save));
  for (const flags of [['--verify'], ['--json']]) {
    const { out } = await call('replay', picking([0, 1, 2]), ...flags);
    expect(out).toContain('has picked a team');
    expect((await call('replay', picking([0, 1, 3]), ...flags)).out).toBe(out);
  }
});

test('--verify passes a game as it was played, and one that was reseeded', async () => {
  const branch = structuredClone(fresh);
  branch.record.at(-1)!.events.push({ type: 'reseeded', seed: 'other' });
  for (const save of [fresh, playOn(readSave(writeSave(branch))).save]) {
    const { code, out } = await call('replay', fileOf(writeSave(save)), '--verify');
    expect([code, out.trimEnd().split('\n').at(-1)]).toEqual([0, expect.stringContaining('Verified')]);
  }
});

test('--verify names the first changed die, which a plain replay accepts', async () => {
  const decision = fresh.record.findIndex(({ events }) => events.some(({ type }) => type === 'initiativeRolled'));
  const at = fresh.record[decision]!.events.findIndex(({ type }) => type === 'initiativeRolled');
  const path = changed((save) => (save.record[decision].events[at].rolls[0].die = 99));
  expect((await call('replay', path)).code).toBe(0);
  const { code, out, err } = await call('replay', path, '--verify', '--json');
  expect(code).toBe(1);
  expect(err).toContain(`at record[${decision}].events[${at}].rolls[0].die: the save has 99, and the rules give`);
  expect(JSON.parse(out)).toMatchObject({ verified: false, difference: { decision } });
});

test('--verify names a command that the rules refuse, and a wrong count of dice', async () => {
  const refused = await call(
    'replay',
    changed((save) => (save.record[1].command = { type: 'vent' })),
    '--verify',
  );
  expect(refused.err).toMatch(/record\[1\]\.command: rule \w+ refuses it/);
  expect(
    (
      await call(
        'replay',
        changed((save) => save.record[1].dice++),
        '--verify',
      )
    ).err,
  ).toContain('record[1].dice');
});

test('no control character of a name reaches the terminal', async () => {
  const path = fileOf(
    writeSave({ ...fresh, notes: [{ at: 1, text: 'Ember' }] }).replaceAll('Ember', 'E\\u001b[2J\\u009bmber'),
  );
  for (const args of [['replay'], ['replay', '--json'], ['report'], ['report', '--json'], ['report', '--csv']]) {
    const { out } = await call(...args, path);
    expect(out).toContain('mber');
    expect(out).not.toMatch(/(?!\n)\p{Cc}/u);
  }
});

test('replay opens the save of a backup that the report names', async () => {
  const games = ['finished', 'noted'].map((title) => ({
    title,
    savedAt: 0,
    text: readFileSync(frozen(title), 'utf8'),
  }));
  const backup = fileOf(writeBackup({ games, rosters: [], packs: [], runs: [] })[0]);
  expect((await call('report', backup)).out).toContain(', save 2 (noted): game 1');
  expect(await call('replay', backup, '--save', '2')).toEqual(await call('replay', frozen('noted')));
  for (const flags of [[], ['--save', '3']])
    expect(await call('replay', backup, ...flags)).toMatchObject({
      code: 1,
      err: expect.stringContaining('It holds 2 saves'),
    });
});

test('replay gives the notes and reviews, as text and as JSON', async () => {
  const reviews = [{ game: 0, side: 1, ratings: { dice: 4 }, decidingPart: 'Axe' }];
  const path = changed((save) => Object.assign(save, { reviews, notes: [{ at: 3, text: 'Slow' }] }));
  expect((await call('replay', path)).out).toContain(' on game 1: Readable dice 4, deciding part: Axe.\n');
  expect(JSON.parse((await call('replay', path, '--json')).out)).toMatchObject({
    reviews,
    notes: [{ event: 3, text: 'Slow' }],
  });
});
