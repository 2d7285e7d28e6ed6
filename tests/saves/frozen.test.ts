import { ironsprue } from '../../src/games/ironsprue/files/game';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pendingDecision } from '../../src/engine/ironsprue/flow/decision';
import { DECISION_KINDS } from '../../src/engine/ironsprue/model/decisions';
import { eventsOf, newMatch } from '../../src/saves/match';
import { readSave } from '../../src/games/ironsprue/files/read';
import { writeSave } from '../../src/saves/save';
import { call } from '../cli/call';
import { playOn } from '../games/ironsprue/files/playOn';
import { sample, SAMPLES } from './samples';
import { readWhole } from './readWhole';

// These files stand for the ones that people have kept. If one stops opening, add a migration: never write it again.

test('a finished version-1 save opens with its result', () => {
  const { state } = readSave(sample('finished'));
  expect(state).toMatchObject({
    phase: 'over',
    length: 3,
    decisions: 286,
    matchWinner: 1,
    results: [
      { winner: 1, reason: 'score', score: [1, 3] },
      { winner: 0, reason: 'hull', score: [1, 1] },
      { winner: 1, reason: 'score', score: [0, 3] },
    ],
  });
});

test('a version-1 save stopped mid-move asks the watcher, and plays to its end', () => {
  const match = readSave(sample('overwatch'));
  expect(pendingDecision(match)?.kind).toBe('overwatch');
  expect(match.state.frames.at(-1)?.kind).toBe('move');
  const { state, save } = playOn(match);
  expect(state.phase).toBe('over');
  expect(readSave(writeSave(save)).state).toEqual(state);
});

test('a version-1 pack plays a match to its end on a version-1 map', () => {
  const pack = readWhole(sample('rules')).value;
  const map = readWhole(sample('map')).value;
  const players = ['Red', 'Blue'].map((name) => ({ name, roster: pack.kits })) as any;
  const { match } = newMatch(
    ironsprue,
    { ...pack, maps: [map] },
    { type: 'beginMatch', players, length: 1, pool: [map.id] },
    { id: 'frozen', seed: 'frozen', begunAt: '2030-01-01T00:00:00Z' },
  ) as any;
  expect(playOn(match).state).toMatchObject({ phase: 'over', maps: [map.id] });
});

const frozenSave = (name: string) => readSave(readFileSync(`${SAMPLES}${name}.json`));

test('there is a version-1 save for every kind of decision that the engine declares', () => {
  expect(readdirSync(`${SAMPLES}decisions`).sort()).toEqual(DECISION_KINDS.map((kind) => `${kind}.json`).sort());
});

test.each(DECISION_KINDS)('a version-1 save stopped at the decision "%s" asks it, and plays to its end', (kind) => {
  const match = frozenSave(`decisions/${kind}`);
  expect(pendingDecision(match)?.kind).toBe(kind);
  const { state, save } = playOn(match);
  expect(state.phase).toBe('over');
  expect(readSave(writeSave(save)).state).toEqual(state);
});

test('a version-1 save keeps its title, notes and reviews', () => {
  const { state, save } = frozenSave('noted');
  expect(state.phase).toBe('over');
  expect(save.title).toBe('A sample with notes');
  expect(save.notes.map(({ text }) => text)).toEqual([
    'Sample note: the first round begins.',
    '=1+1, "quoted"\nand 二行目',
  ]);
  expect(eventsOf(save.record)[save.notes[0]!.at - 1]).toMatchObject({ type: 'roundBegan', round: 1 });
  expect(save.reviews).toMatchObject([
    {
      side: 0,
      ratings: { decisions: 4, dice: 5, story: 3, comeback: 2, pace: 4, build: 5 },
      decidingPart: 'Sample part',
    },
    { side: 1, ratings: { dice: 2 } },
  ]);
});

test('a version-1 branch names its parent, and plays to its end', () => {
  const match = frozenSave('branch');
  expect(match.save.parent).toBe(frozenSave('noted').save.id);
  expect(match.save.record[15]!.events.at(-1)).toEqual({ type: 'reseeded', seed: 'frozen-branch' });
  expect(playOn(match).state.phase).toBe('over');
});

test('a version-1 save keeps the bot in its seat, and plays to its end', () => {
  const match = frozenSave('bot-seat');
  expect(match.save.seats).toEqual([{ kind: 'person' }, { kind: 'bot', bot: 'veteran' }]);
  expect(playOn(match).state.phase).toBe('over');
});

test('a version-1 shard merges into its result', async () => {
  const { code, out } = await call('merge', `${SAMPLES}shard.json`, '--json');
  expect(code).toBe(0);
  expect(JSON.parse(out)).toMatchObject({ seed: 'frozen', games: 4, wins: [1, 3], decisions: 521 });
});

test('there is a version-1 file of every format that the docs list', () => {
  const page = readFileSync(new URL('../../docs/formats.md', import.meta.url), 'utf8');
  const paths = [SAMPLES, `${SAMPLES}../notebook/`, `${SAMPLES}../campaign/`].flatMap((folder) =>
    readdirSync(folder).map((name) => folder + name),
  );
  const frozen = paths
    .filter((path) => path.endsWith('.json'))
    .map((path) => JSON.parse(readFileSync(path, 'utf8')).format);
  expect(new Set(frozen)).toEqual(new Set(page.match(/(?<=^\| `)ironsprue\/\w+/gm)));
});
