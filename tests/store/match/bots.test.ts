import { open, storedSaves } from './table';
import { expect, test } from 'vitest';
import { questionFor } from '../../../src/store/bots/question';
import { annotate, giveForBot, takeBack } from '../../../src/store/match';
import { after, BOT_SECOND, duel, END, PICK, picking, WALK } from '../../support/matches';

const botToAct = () => after(duel({ seats: BOT_SECOND }), END);

test('a bot is asked only at its own decision, and is told neither the secret pick nor the seed', () => {
  const match = picking({ seats: BOT_SECOND, seed: 'the dice to come' });
  expect(questionFor(match)).toBeNull();
  const question = questionFor(after(match, PICK));
  expect(question).toMatchObject({ bot: 'veteran', decision: { side: 1 }, state: { picks: ['hidden', null] } });
  expect(JSON.stringify(question)).not.toContain('the dice to come');
});

test('its answer is stored with no thinking time, even if a note was made meanwhile', async () => {
  const table = open(botToAct());
  const { record } = table.match.save;
  annotate({ notes: [{ at: 1, text: 'Hm.' }] });
  giveForBot(record, END);
  const [save] = await storedSaves();
  expect([table.given, save.notes.length]).toEqual([['endActivation', 'endActivation'], 1]);
  expect(save.record[2]).not.toHaveProperty('thinkingMs');
});

test('an answer that comes after an undo is dropped, even if the same decision is open again', () => {
  const table = open(botToAct());
  const { record } = table.match.save;
  takeBack();
  table.give(END);
  expect(giveForBot(record, END)).toBeNull();
  expect(table.given).toEqual(['endActivation']);
});

test('an answer that comes after another match was opened is dropped', () => {
  const { record } = open(botToAct()).match.save;
  const table = open(botToAct());
  giveForBot(record, END);
  expect(table.given).toEqual(['endActivation']);
});

test('an answer that is not legal is refused', () => {
  const table = open(botToAct());
  expect(giveForBot(table.match.save.record, WALK)).toHaveProperty('message');
  expect(table.given).toEqual(['endActivation']);
});
