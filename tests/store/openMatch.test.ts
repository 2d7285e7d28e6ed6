import { storedSaves } from './match/table';
import { afterEach, expect, test, vi } from 'vitest';
import { storageKeyFor } from '../../src/store/autosave';
import { scrubTo } from '../../src/store/match/replay';
import { closeMatch, openGuided, openMatch, useOpenMatch } from '../../src/store/openMatch';
import { playOnFromHere, rematch } from '../../src/store/startMatch';
import { BOT_SECOND, duel } from '../support/matches';
import { tab } from '../support/storage';
import { raceAfter } from '../support/toyGame';

vi.mock('../../src/store/screen', () => ({ goTo: vi.fn() }));
afterEach(closeMatch);

const current = () => useOpenMatch.getState()!;
const bookmarked = () => tab.sessionStorage.getItem('ironsprue/game');
const raced = () => raceAfter([{ type: 'pick', face: 1 }, { type: 'pick', face: 1 }, { type: 'walk' }]);

test('opening a match ends the last one’s store, and bookmarks the new one for a reload', () => {
  openMatch(duel());
  const first = current();
  openMatch(raceAfter());
  expect([first.signal.aborted, current().signal.aborted]).toEqual([true, false]);
  expect(bookmarked()).toBe(current().storageKey!.key);
});

test('a new match is stored at once, and one that comes with its key is not written again', async () => {
  openMatch(duel(), storageKeyFor('games'));
  openMatch(raceAfter());
  expect(await storedSaves()).toMatchObject([{ system: 'race' }]);
});

test('a lesson leaves the bookmark on the game that was being played', () => {
  openMatch(duel());
  const key = bookmarked();
  openGuided(duel(), { objection: () => null });
  closeMatch();
  expect([useOpenMatch.getState(), bookmarked()]).toEqual([null, key]);
});

test('a rematch of any game has the same seats and first command, and its own ID and dice', () => {
  const match = raced();
  openMatch({ ...match, save: { ...match.save, seats: BOT_SECOND } });
  rematch(current());
  const { save } = current().getState().match;
  expect(save).toMatchObject({ system: 'race', seats: BOT_SECOND, record: [{ command: { type: 'begin' } }] });
  expect([save.id, save.seed]).not.toContain('race');
});

test('playing on from a replay opens a branch, and keeps the original', async () => {
  openMatch(raced());
  scrubTo(current(), 0);
  playOnFromHere(current());
  expect(current().getState().playback).toMatchObject({ replaying: false, shown: { at: [0, 0] } });
  expect((await storedSaves()).map(({ parent }) => parent).sort()).toEqual([null, 'race']);
});
