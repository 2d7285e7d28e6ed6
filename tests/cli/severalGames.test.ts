import { describe, expect, onTestFinished, test } from 'vitest';
import type { CliGame } from '../../src/cli/cliGame';
import { CLI_GAMES } from '../../src/cli/games';
import { writeBackup } from '../../src/saves/backup';
import { eventsOf } from '../../src/saves/match';
import { readPackOf } from '../../src/saves/readFile';
import { writeSave } from '../../src/saves/save';
import { ratingTable } from '../../src/sim/report/opinions';
import { sample, SAMPLES } from '../saves/samples';
import { filedRace, RACE_PACK_FILE, RACE_ROSTER_FILE, readRaceRoster } from '../support/raceFiles';
import { type Race, RACE_PACK, raceAfter } from '../support/toyGame';
import { raceTrials } from '../support/toyTrials';
import { call, fileOf } from './call';

const raceCli: CliGame<Race> = {
  system: 'race',
  game: filedRace,
  read: ({ record }) => ({
    staged: false,
    games: [{ index: 0, result: null, decisions: record.length }],
    moments: [null, ...eventsOf(record)].map(() => ({ game: 1, round: 1, decision: 0 })),
    players: 'Hare against Tortoise',
  }),
  isSecret: ({ type }) => type === 'picked',
  tables: (_, opinions) => [ratingTable(opinions, filedRace.aims)],
  packTitle: ({ name }) => name,
  differences: () => [],
  standardPack: RACE_PACK,
  tunable: { matchups: [] } as any,
  duels: { topLevel: 0 } as any,
  trials: raceTrials,
  readPack: (file) => readPackOf(filedRace, file),
  packSummary: ({ goal }) => ({ facts: { goal }, words: `first to ${goal}` }),
  readDesign(file) {
    const { value, ignored } = readRaceRoster(file);
    return { ignored, summary: ({ goal }) => ({ facts: {}, words: `${value.runner}, who must run ${goal}` }) };
  },
  standing: ({ at }) => ({ players: ['Hare', 'Tortoise'], score: at, results: [] }),
};

function addRace() {
  (CLI_GAMES as CliGame[]).push(raceCli);
  onTestFinished(() => void (CLI_GAMES as CliGame[]).pop());
}

const RACE_SAVE = writeSave({
  ...raceAfter([{ type: 'pick', face: 1 }, { type: 'pick', face: 2 }, { type: 'walk' }]).save,
  notes: [{ at: 2, text: 'Slow start' }],
  reviews: [{ game: 0, side: 1, ratings: { pace: 2 }, decidingPart: '' }],
});
const entry = (title: string, text: string) => ({ title, savedAt: 1, text });
const [MIXED] = writeBackup({
  runs: [],
  games: [entry('Mechs', sample('finished')), entry('Run', RACE_SAVE)],
  rosters: [entry('Hares', RACE_ROSTER_FILE)],
  packs: [entry('Short', RACE_PACK_FILE)],
});

describe('with a second game in the list', () => {
  test.each([
    [RACE_SAVE, 'saved game: Hare against Tortoise, unfinished after 4 decisions'],
    [RACE_PACK_FILE, 'rules pack: first to 20'],
    [RACE_ROSTER_FILE, 'roster: Hare, who must run 20'],
    [MIXED, 'backup: 2 games, 1 roster and 1 pack'],
  ])('check asks the file’s own game: %#', async (text, words) => {
    addRace();
    expect(await call('check', fileOf(text))).toEqual({ code: 0, out: `A sound ${words}.\n`, err: '' });
  });

  test('a roster is checked against a pack of its own game, and of no other', async () => {
    addRace();
    const rules = fileOf(RACE_PACK_FILE.replace('20', '7'));
    expect((await call('check', fileOf(RACE_ROSTER_FILE), '--rules', rules)).out).toContain('must run 7');
    const { code, err } = await call('check', `${SAMPLES}roster.json`, '--rules', rules);
    expect([code, err]).toEqual([1, expect.stringContaining(`for the game "ironsprue", and ${rules} is for "race"`)]);
  });

  test('replay tells and verifies its save', async () => {
    addRace();
    const { code, out } = await call('replay', fileOf(MIXED), '--save', '2', '--verify');
    expect(code).toBe(0);
    expect(out).toMatch(
      /^Hare against Tortoise\n[^]*Slow start[^]*Tortoise on game 1: Race pace 2\.\n1 : 0 · [^]*Verified/,
    );
  });

  test('report keeps the games apart, each with its own tables', async () => {
    addRace();
    const { groups } = JSON.parse((await call('report', fileOf(MIXED), '--json')).out);
    const of = (system: string) => groups.find(({ rules }) => rules.includes(`(${system})`));
    expect(of('race')).toMatchObject({ games: 1, differences: [], notes: [{ text: 'Slow start' }] });
    expect(of('race').ratings).toContainEqual(expect.objectContaining({ name: 'Race pace', mean: 2 }));
    expect([of('race').kits, of('ironsprue').kits.length > 0]).toEqual([undefined, true]);
  });
});

describe('with a game that this version lacks', () => {
  const REFUSAL = 'This file is for the game "race", which this version of Ironsprue does not have.';

  test('a name in capitals is refused for its letters, and not as a missing game', async () => {
    const { code, err } = await call(
      'check',
      fileOf('{"format": "ironsprue/save", "version": 1, "system": "Overcharge"}'),
    );
    expect([code, err]).toEqual([1, expect.stringContaining('in small letters, with no space round it: "overcharge"')]);
  });

  test.each(['check', 'replay', 'report'])('%s names the game, whatever else the save holds', async (command) => {
    const path = fileOf('{"format": "ironsprue/save", "version": 9, "system": "race"}');
    expect(await call(command, path)).toMatchObject({ code: 1, err: expect.stringContaining(`${path}: ${REFUSAL}\n`) });
  });

  test('a backup that holds its files is sound, and they are not called damaged', async () => {
    const advice = ['Run', 'Hares', 'Short'].map((title) => `${title} was not checked. ${REFUSAL}`);
    const { out } = await call('check', fileOf(MIXED), '--json');
    expect(JSON.parse(out)).toMatchObject({ sound: true, games: 2, damaged: [], advice });
  });

  test('its pack is not taken for one of Ironsprue’s', async () => {
    const { code, err } = await call('rules', 'export', '--rules', fileOf(RACE_PACK_FILE));
    expect([code, err]).toEqual([
      1,
      expect.stringContaining('This rules pack is for the game "race", not "ironsprue".'),
    ]);
  });
});
