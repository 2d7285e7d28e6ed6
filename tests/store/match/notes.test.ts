import { notices, open, storedSaves } from './table';
import { expect, test } from 'vitest';
import { MOST_NOTES } from '../../../src/saves/save';
import { takeBack } from '../../../src/store/match';
import { beginNote, beginNoteAt, closeNote, editNote, keepNote, useNoting } from '../../../src/store/notes';
import { playOn, seek, skip } from '../../../src/store/playback';
import { after, duel, WALK } from '../../support/matches';

const NOTES = [
  { at: 3, text: 'one' },
  { at: 2, text: 'two' },
];

test('a note is pinned to the moment shown when it was begun, trimmed and stored', async () => {
  const table = open(duel());
  table.give(WALK);
  const { cursor } = table.playback;
  beginNote();
  skip();
  keepNote('  Slow here. ');
  expect((await storedSaves())[0].notes).toEqual([{ at: cursor, text: 'Slow here.' }]);
  expect(useNoting.getState().writing).toBeNull();
});

test('an edit keeps the note’s place and moment, and a blank one removes it', () => {
  const table = open(duel({ notes: NOTES }));
  editNote(0);
  keepNote('first');
  expect(table.match.save.notes).toEqual([{ at: 3, text: 'first' }, NOTES[1]]);
  editNote(0);
  keepNote(' ');
  expect(table.match.save.notes).toEqual([NOTES[1]]);
});

test('a note that is closed is not saved', () => {
  const table = open(duel());
  beginNoteAt(1);
  closeNote();
  keepNote('late');
  expect(table.match.save.notes).toEqual([]);
});

test('writing pauses a replay, but not live play', () => {
  const table = open(duel());
  table.give(WALK);
  beginNote();
  expect(table.playback.running).toBe(true);
  seek(0);
  playOn();
  beginNote();
  expect(table.playback.running).toBe(false);
  closeNote();
});

test('a note on what is undone moves to the moment that play returns to', () => {
  const table = open(after(duel(), WALK));
  beginNote();
  keepNote('Too far');
  takeBack();
  expect(table.match.save.notes).toEqual([{ at: table.playback.cursor, text: 'Too far' }]);
});

test.each([
  ['a lesson', duel(), { objection: () => null }, 'takes no notes'],
  ['a full game', duel({ notes: new Array(MOST_NOTES).fill(NOTES[0]) }), undefined, `at most ${MOST_NOTES}`],
])('%s takes no new note, and says so', (_, match, guide, words) => {
  open(match, guide);
  beginNote();
  expect([useNoting.getState().writing, notices()]).toEqual([null, [expect.stringContaining(words)]]);
});
