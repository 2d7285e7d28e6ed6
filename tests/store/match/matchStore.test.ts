import { open, storedSaves } from './table';
import { expect, test, vi } from 'vitest';
import { ironsprue } from '../../../src/games/ironsprue/files/game';
import { playBots } from '../../../src/store/match/bots';
import { takeBack } from '../../../src/store/match/commands';
import { isStoreOf } from '../../../src/store/match/matchStore';
import { beginNote } from '../../../src/store/match/notes';
import { endReplay } from '../../../src/store/match/playback';
import { scrubTo, stepBy, togglePlay } from '../../../src/store/match/replay';
import { duel, TWO_BOTS, WALK } from '../../support/matches';
import { setHidden } from '../../support/page';
import { race, raceAfter } from '../../support/toyGame';

const PICKS = [
  { type: 'pick', face: 2 },
  { type: 'pick', face: 5 },
];
const STEP = { type: 'walk' };

test('stores of two games run side by side, each with its own cursor, note and file', async () => {
  const [mechs, runners] = [open(duel()), open(raceAfter(PICKS))];
  mechs.give(WALK);
  runners.give(STEP);
  beginNote(runners.store);
  vi.advanceTimersByTime(100);
  expect([mechs.playback.running, runners.playback.running]).toEqual([true, false]);
  takeBack(mechs.store);
  expect([mechs.given, runners.playback.shown.at]).toEqual([[], [1, 0]]);
  expect(mechs.store.getState().writing).toBeNull();
  expect((await storedSaves()).map(({ system }) => system).sort()).toEqual(['ironsprue', 'race']);
  expect([isStoreOf(runners.store, race), isStoreOf(runners.store, ironsprue)]).toEqual([true, false]);
});

test('an ended store has no timer or listener, and takes no command', () => {
  const table = open(duel());
  const read = vi.spyOn(table.store.thinking, 'read');
  table.give(WALK);
  table.store.end();
  read.mockClear();
  setHidden(true);
  expect([vi.getTimerCount(), read.mock.calls.length, table.give({ type: 'boost' })]).toEqual([0, 0, 0]);
});

test('another game’s secret is hidden by its own rules', () => {
  const table = open(raceAfter());
  table.give(PICKS[0]);
  vi.runAllTimers();
  expect([table.match.state.faces, table.playback.shown.faces]).toEqual([[2], [null]]);
});

test('two bots play another game to its end', async () => {
  const match = raceAfter();
  const table = open({ ...match, save: { ...match.save, seats: TWO_BOTS } });
  const ask = async (question) => ({ answer: race.rules.options(question, question.decision)[0] });
  table.store.setState({ readyForBot: true });
  playBots(table.store, { ask, beatMs: () => 10, stop() {} });
  await vi.runAllTimersAsync();
  expect(table.playback.shown).toMatchObject({ winner: 0, at: [20, 19] });
});

test('a replay keeps within the timeline, steps by it, and plays again from the start', () => {
  const table = open(raceAfter([...PICKS, STEP, STEP]));
  const seen = (move) => (move(), table.playback.shown.at.join());
  expect(seen(() => scrubTo(table.store, -5))).toBe('0,0');
  expect(table.playback.shown.open).toBe(true);
  expect(seen(() => stepBy(table.store, 'turn', 1))).toBe('1,0');
  expect(seen(() => scrubTo(table.store, Infinity))).toBe('1,1');
  expect(seen(() => togglePlay(table.store))).toBe('0,0');
  togglePlay(table.store);
  expect(seen(() => vi.runAllTimers())).toBe('0,0');
});

test('the end of a replay returns to the present, and the time spent in it is nobody’s thinking', () => {
  const table = open(raceAfter([...PICKS, STEP]));
  scrubTo(table.store, 0);
  togglePlay(table.store);
  vi.advanceTimersByTime(50);
  endReplay(table.store);
  expect(table.playback).toMatchObject({ shown: table.match.state, replaying: false, running: false });
  vi.advanceTimersByTime(30);
  table.give(STEP);
  expect(table.match.save.record.at(-1).thinkingMs).toBe(30);
});
