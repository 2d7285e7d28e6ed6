import { expect, test } from 'vitest';
import { pendingDecision } from '../../src/engine/flow/decision';
import { newMatch } from '../../src/saves/match';
import { readFile, readSave } from '../../src/saves/readFile';
import { writeSave } from '../../src/saves/save';
import { playOn } from './playOn';
import { sample } from './samples';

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
  const { pack } = readFile(sample('rules')) as any;
  const { map } = readFile(sample('map')) as any;
  const players = ['Red', 'Blue'].map((name) => ({ name, roster: pack.kits })) as any;
  const { match } = newMatch(
    { ...pack, maps: [map] },
    { type: 'beginMatch', players, length: 1, pool: [map.id] },
    { id: 'frozen', seed: 'frozen', begunAt: '2030-01-01T00:00:00Z' },
  ) as any;
  expect(playOn(match).state).toMatchObject({ phase: 'over', maps: [map.id] });
});
