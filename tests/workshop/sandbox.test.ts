import './browser';
import { beforeEach, expect, test } from 'vitest';
import { hexAt } from '../../src/engine/board/hex';
import { startMatch } from '../../src/store/games';
import { notify } from '../../src/store/notice';
import {
  actEarlier,
  addPiece,
  changePiece,
  pickInSandbox,
  playOn,
  removePiece,
  restage,
  setDurability,
  startAgain,
  useSandbox,
} from '../../src/store/sandbox/sandbox';
import { stageOf } from '../../src/store/sandbox/staging';
import { editedPack } from '../../src/store/workshop/editing';
import { setField } from '../../src/store/workshop/entries';

const pieces = () => useSandbox.getState().staging.pieces;
const stage = () => stageOf(editedPack(), useSandbox.getState().staging);
const recruit = (kit: number) => ({ build: editedPack().kits[kit], kit });

beforeEach(() => {
  restage({ map: 'flat' });
  startAgain();
});

test('a click selects a mech, and the next moves it', () => {
  pickInSandbox(pieces()[1].hex);
  pickInSandbox(hexAt(2, 2));
  expect(pieces().map(({ hex }) => hex)).toEqual([hexAt(13, 8), hexAt(2, 2)]);
});

test('the game begins with the order, damage, Heat, score and round that were staged', () => {
  addPiece(0, recruit(3));
  actEarlier(2);
  setDurability(pieces()[2], 'legs', 0);
  changePiece(1, { heat: 4 });
  restage({ round: 6, score: [5, 2], next: 1 });
  playOn();
  const situation = expect.objectContaining({ order: [0, 1, 2], next: 2, round: 6, score: [5, 2] });
  expect(startMatch).toHaveBeenCalledWith(editedPack(), expect.objectContaining({ situation }), expect.anything());
  expect(stage().command.situation.mechs[2]).toMatchObject({ heat: 4, durability: { legs: 0 } });
});

test('a side has three mechs at most, and needs one', () => {
  for (const kit of [1, 2, 3]) addPiece(0, recruit(kit));
  expect(pieces().map(({ side }) => side)).toEqual([0, 1, 0, 0]);
  removePiece(1);
  playOn();
  expect(notify).toHaveBeenCalledTimes(2);
  expect(startMatch).not.toHaveBeenCalled();
});

test('a staging follows edits of the pack, and is held to what the pack now allows', () => {
  setDurability(pieces()[0], 'core', 15);
  restage({ round: 7 });
  setField(['chassis', 0, 'durability'], 9);
  setField(['numbers', 'game', 'rounds'], 3);
  expect(stage().refusal).toBeNull();
  expect([stage().mechs.get(0).durability.core, stage().command.situation.round]).toEqual([9, 4]);
});

test('when the mech that was to act is a wreck, the next one standing acts', () => {
  addPiece(0, recruit(2));
  setDurability(pieces()[0], 'core', 0);
  expect(stage().command.situation.next).toBe(stage().mechs.get(1).id);
});
