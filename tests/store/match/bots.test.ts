import { open, storedSaves } from './table';
import { expect, test, vi } from 'vitest';
import { questionFor } from '../../../src/store/match/botQuestion';
import { askAgain, playBots, togglePause } from '../../../src/store/match/bots';
import { annotate, takeBack } from '../../../src/store/match/commands';
import { skip } from '../../../src/store/match/playback';
import { setPace } from '../../../src/store/pace';
import { after, BOT_SECOND, duel, END, PICK, picking, WALK } from '../../support/matches';

const BEAT_MS = 500;
const wait = (ms = BEAT_MS) => vi.advanceTimersByTimeAsync(ms);

/** A bot that replies when the test says, at a table that is ready for it. By default it is the bot's turn. */
function withBot(match = after(duel({ seats: BOT_SECOND }), END)) {
  const table = open(match);
  const asked = [];
  const client = {
    ask: () => new Promise((resolve, reject) => asked.push({ resolve, reject })),
    beatMs: () => BEAT_MS,
    stop: vi.fn(),
  };
  table.store.setState({ readyForBot: true });
  const stop = playBots(table.store, client);
  return { table, store: table.store, asked, client, stop };
}

test('a bot is asked only at its own decision, and is told neither the secret pick nor the seed', () => {
  const match = picking({ seats: BOT_SECOND, seed: 'the dice to come' });
  expect(questionFor(match)).toBeNull();
  const question = questionFor(after(match, PICK));
  expect(question).toMatchObject({ bot: 'veteran', decision: { side: 1 }, state: { picks: ['hidden', null] } });
  expect(JSON.stringify(question)).not.toContain('the dice to come');
});

test('its answer is stored with its odds and no thinking time, even if a note was made meanwhile', async () => {
  const { table, store, asked } = withBot();
  annotate(store, { notes: [{ at: 1, text: 'Hm.' }] });
  asked[0].resolve({ answer: END, odds: [] });
  await wait();
  const [save] = await storedSaves();
  expect([table.given, save.notes.length, asked.length]).toEqual([['endActivation', 'endActivation'], 1, 1]);
  expect(save.record[2].odds).toEqual([]);
  expect(save.record[2]).not.toHaveProperty('thinkingMs');
});

test('it answers a beat later, by the pace', async () => {
  const { table, asked } = withBot();
  setPace('fast');
  asked[0].resolve({ answer: END });
  await wait(BEAT_MS * 0.4 - 1);
  expect(table.given).toHaveLength(1);
  await wait(1);
  expect(table.given).toHaveLength(2);
});

test('it thinks while the last move is shown, and its beat begins after that', async () => {
  const { table, store, asked } = withBot(duel({ seats: BOT_SECOND }));
  table.give(WALK, END);
  asked[0].resolve({ answer: END });
  await wait(100);
  skip(store);
  await wait(BEAT_MS - 1);
  expect(table.given).toHaveLength(2);
  await wait(1);
  expect(table.given).toHaveLength(3);
});

test.each([
  ['paused', togglePause],
  ['the screen is not ready', (store) => store.setState(({ readyForBot }) => ({ readyForBot: !readyForBot }))],
])('it holds its answer while %s', async (_, toggle) => {
  const { table, store, asked } = withBot();
  asked[0].resolve({ answer: END });
  await wait(BEAT_MS / 2);
  toggle(store);
  await wait(10 * BEAT_MS);
  expect(table.given).toHaveLength(1);
  toggle(store);
  await wait();
  expect([table.given.length, asked.length]).toEqual([2, 1]);
});

test('an answer that comes after an undo is dropped, even if the same decision is open again', async () => {
  const { table, store, asked } = withBot();
  takeBack(store);
  table.give(END);
  asked[0].resolve({ answer: END });
  await wait();
  expect([table.given.length, asked.length]).toEqual([1, 2]);
});

test('an undo within the beat cancels the answer', async () => {
  const { table, store, asked } = withBot();
  asked[0].resolve({ answer: END });
  await wait(BEAT_MS / 2);
  takeBack(store);
  await wait();
  expect(table.given).toEqual([]);
});

test.each([
  ['the store has ended', ({ store }) => store.end()],
  ['the table has been left', ({ stop }) => stop()],
])('once %s, the bot is stopped and a late answer is dropped', async (_, leave) => {
  const seated = withBot();
  leave(seated);
  seated.asked[0].resolve({ answer: END });
  await wait();
  expect(seated.table.given).toHaveLength(1);
  expect(seated.client.stop).toHaveBeenCalledOnce();
});

test.each([
  ['fails', (reply) => reply.reject(new Error('Out of memory.')), /^Out of memory/],
  ['gives an illegal answer', (reply) => reply.resolve({ answer: WALK }), /^Its choice was not legal\. \w/],
])('a bot that %s says so, and is asked again only on request', async (_, go, failure) => {
  const { table, store, asked } = withBot();
  go(asked[0]);
  await wait();
  expect([store.getState().bots.failure, asked.length]).toEqual([expect.stringMatching(failure), 1]);
  askAgain(store);
  asked[1].resolve({ answer: END });
  await wait();
  expect([store.getState().bots.failure, table.given.length]).toEqual([null, 2]);
});

test('an undo clears a failure, and a failure that comes after it is not shown', async () => {
  const { table, store, asked } = withBot();
  asked[0].reject(new Error('First.'));
  await wait();
  takeBack(store);
  table.give(END);
  takeBack(store);
  asked[1].reject(new Error('Second.'));
  await wait();
  expect(store.getState().bots.failure).toBeNull();
});
