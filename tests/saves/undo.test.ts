import { ironsprue } from '../../src/games/ironsprue/files/game';
import { expect, test } from 'vitest';
import { hexAt } from '../../src/engine/core/hex';
import type { Command } from '../../src/engine/ironsprue/model/commands';
import { blankSave, type Match, submit } from '../../src/saves/match';
import { canUndo, undo } from '../../src/saves/undo';
import { readSave } from '../../src/games/ironsprue/files/read';
import { writeSave } from '../../src/saves/save';
import { type Game, match as begun } from '../support/game';
import { type Setup, skirmish } from '../support/skirmish';
import { give } from '../games/ironsprue/files/playOn';

/** A test game as a match on seeded dice, with all that has happened so far past undoing. */
function sealed({ pack, state, record }: Game): Match {
  const blank = blankSave(ironsprue, pack, { id: 'undo', seed: 'undo', begunAt: '2030-01-01T00:00:00Z' });
  return { game: ironsprue, pack, state, save: { ...blank, record, sealed: record.length } };
}

const table = (setup: Setup = {}) => sealed(skirmish('R . . . B', { origin: [6, 8], ...setup }).game);
const after = (match: Match, ...commands: Command[]) => commands.reduce(give, match);

const STEP: Command = { type: 'move', route: [hexAt(7, 8)] };
const FIRE: Command = { type: 'fire', weapon: 'rightHand', ammo: 'standard', target: 3 };
const END: Command = { type: 'endActivation' };

test('choices with no dice are taken back one at a time, to exactly what was', () => {
  const start = table();
  const moved = after(start, STEP);
  const braced = after(moved, { type: 'brace' });
  expect(undo(braced).state).toEqual(moved.state);
  expect(undo(undo(braced))).toEqual(start);
  expect(canUndo(start)).toBe(false);
  expect(undo(start)).toBe(start);
});

test('a die seals everything before it, and nothing after', () => {
  const fired = after(table(), STEP, FIRE);
  expect(canUndo(fired)).toBe(false);
  expect(undo(after(fired, { type: 'brace' }))).toEqual(fired);
});

test('undoing does not change the dice to come', () => {
  const start = table();
  expect(after(undo(after(start, STEP)), FIRE)).toEqual(after(start, FIRE));
});

test('an ended activation can be taken back until the opponent decides', () => {
  const ended = after(table({ order: 'RB' }), STEP, END);
  expect(canUndo(ended)).toBe(true);
  const takenBack = undo(after(ended, { type: 'brace' }));
  expect(takenBack.state).toEqual(ended.state);
  expect(canUndo(takenBack)).toBe(false);
});

test("a move can be taken back while a watcher thinks, but not after the watcher's answer", () => {
  const declared = after(table({ B: { watch: {} } }), STEP);
  expect(canUndo(declared)).toBe(true);
  expect(canUndo(after(declared, { type: 'pass' }))).toBe(false);
});

test('I1: a secret pick cannot be taken back, since the other player now has the screen', () => {
  expect(canUndo(after(sealed(begun()), { type: 'pickTeam', team: [0, 1, 2], loads: [] }))).toBe(false);
});

test('conceding is final', () => {
  expect(canUndo(after(table(), { type: 'concede', side: 0, scope: 'match' }))).toBe(false);
});

test('I5: a result that the last scoring declares with no die is final, also in a file that left it open', () => {
  const lastRound = table({ round: 7, score: [1, 0] });
  const nearly = after(lastRound, END, END, END, END, END);
  expect(canUndo(nearly)).toBe(true);
  const over = after(nearly, END);
  expect([over.state.phase, over.save.record.at(-1)!.dice]).toEqual(['over', 0]);
  expect(over.save.sealed).toBe(over.save.record.length);
  expect(canUndo(over)).toBe(false);
  expect(canUndo({ ...over, save: { ...over.save, sealed: 0 } })).toBe(false);
});

test('the beginning of a match is never undone', () => {
  const match = sealed(begun());
  expect(canUndo({ ...match, save: { ...match.save, sealed: 0 } })).toBe(false);
});

test('what can be undone is the same after a reload', () => {
  const match = after(table(), FIRE, STEP);
  const once = undo(readSave(writeSave(match.save)));
  expect(once.state).toEqual(undo(match).state);
  expect(canUndo(once)).toBe(false);
});

test('a refused command leaves no match to go on from', () => {
  const start = table();
  expect(submit(start, start.state.decisions, { type: 'push' })).toEqual({
    refusal: expect.objectContaining({ code: 'wrongMoment' }),
  });
});
