import { notices, open, storedSaves } from './table';
import { expect, test } from 'vitest';
import { MOST_NOTES } from '../../../src/saves/save';
import { takeBack } from '../../../src/store/match/commands';
import { beginNote, closeNote, editNote, saveNote, typeNote } from '../../../src/store/match/notes';
import { playOn, seek, skip } from '../../../src/store/match/playback';
import { after, duel, WALK } from '../../support/matches';
import { tab } from '../../support/storage';

const NOTES = [
  { at: 3, text: 'one' },
  { at: 2, text: 'two' },
];

test('a note is pinned to the moment shown when it was begun, trimmed and stored', async () => {
  const table = open(duel());
  table.give(WALK);
  const { cursor } = table.playback;
  beginNote(table.store);
  skip(table.store);
  saveNote(table.store, '  Slow here. ');
  expect((await storedSaves())[0].notes).toEqual([{ at: cursor, text: 'Slow here.' }]);
  expect(table.store.getState().writing).toBeNull();
});

test('an edit keeps the note’s place and moment, and a blank one removes it', () => {
  const table = open(duel({ notes: NOTES }));
  editNote(table.store, 0);
  saveNote(table.store, 'first');
  expect(table.match.save.notes).toEqual([{ at: 3, text: 'first' }, NOTES[1]]);
  editNote(table.store, 0);
  saveNote(table.store, ' ');
  expect(table.match.save.notes).toEqual([NOTES[1]]);
});

test('a note that is closed is not saved', () => {
  const table = open(duel());
  beginNote(table.store, 1);
  closeNote(table.store);
  saveNote(table.store, 'late');
  expect(table.match.save.notes).toEqual([]);
});

test('writing pauses a replay, but not live play', () => {
  const table = open(duel());
  table.give(WALK);
  beginNote(table.store);
  expect(table.playback.running).toBe(true);
  seek(table.store, 0);
  playOn(table.store);
  beginNote(table.store);
  expect(table.playback.running).toBe(false);
});

test('a note on what is undone moves to the moment that play returns to', () => {
  const table = open(after(duel(), WALK));
  beginNote(table.store);
  saveNote(table.store, 'Too far');
  takeBack(table.store);
  expect(table.match.save.notes).toEqual([{ at: table.playback.cursor, text: 'Too far' }]);
});

test.each([
  ['a lesson', duel(), { objection: () => null }, 'takes no notes'],
  ['a full game', duel({ notes: new Array(MOST_NOTES).fill(NOTES[0]) }), undefined, `at most ${MOST_NOTES}`],
])('%s takes no new note, and says so', (_, match, guide, words) => {
  const table = open(match, guide);
  beginNote(table.store);
  expect([table.store.getState().writing, notices()]).toEqual([null, [expect.stringContaining(words)]]);
});

test('an unsaved note is held for this tab by its match, until it is saved', () => {
  const drafts = () => JSON.parse(tab.sessionStorage.getItem('ironsprue/note drafts')!).state.drafts;
  const { store } = open(duel());
  beginNote(store);
  typeNote(store, 'Half a tho');
  closeNote(store);
  expect(drafts()).toEqual({ '["test"]': 'Half a tho' });
  beginNote(store);
  saveNote(store, 'Half a thought');
  expect(drafts()).toEqual({});
});
