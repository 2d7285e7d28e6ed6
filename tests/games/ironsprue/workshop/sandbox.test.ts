import './browser';
import { beforeEach, expect, test } from 'vitest';
import { hexAt } from '../../../../src/engine/core/hex';
import { rosterOf } from '../../../../src/games/ironsprue/files/roster';
import { storageKeyFor } from '../../../../src/store/autosave';
import { saveRoster } from '../../../../src/games/ironsprue/bench/rosters';
import { startMatch } from '../../../../src/games/ironsprue/newMatch/start';
import { notify } from '../../../../src/store/notice';
import {
  actEarlier,
  addPiece,
  changePiece,
  followBench,
  pickInSandbox,
  playOn,
  removePiece,
  restage,
  setDurability,
  startAgain,
  swapStaging,
  useSandbox,
} from '../../../../src/games/ironsprue/workshop/sandbox/sandboxStore';
import { stageOf } from '../../../../src/games/ironsprue/workshop/sandbox/staging';
import {
  stagingsBesides,
  storedStaging,
  storeStaging,
} from '../../../../src/games/ironsprue/workshop/sandbox/storedStagings';
import { tab } from '../../../support/storage';
import { editedPack } from '../../../../src/games/ironsprue/workshop/packs';
import { packEditor } from '../../../../src/games/ironsprue/workshop/packEditor';
import { setField } from '../../../../src/store/packs/items';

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
  setField(packEditor, ['chassis', 0, 'durability'], 9);
  setField(packEditor, ['numbers', 'game', 'rounds'], 3);
  expect(stage().refusal).toBeNull();
  expect([stage().mechs.get(0).durability.core, stage().command.situation.round]).toEqual([9, 4]);
});

test('when the mech that was to act is a wreck, the next one standing acts', () => {
  addPiece(0, recruit(2));
  setDurability(pieces()[0], 'core', 0);
  expect(stage().command.situation.next).toBe(stage().mechs.get(1).id);
});

test('a roster’s mech follows its edits on the bench, and cannot be played while it is unfinished', async () => {
  const [storageKey, { kits, heads }] = [storageKeyFor('rosters'), editedPack()];
  const refit = async (head: string | null) => {
    saveRoster(storageKey, rosterOf('Mine', kits.with(1, { ...kits[1], head })));
    await followBench();
  };
  addPiece(0, { build: kits[1], roster: { key: storageKey.key, place: 1 } });
  const other = heads.find(({ id }) => id !== kits[1].head).id;
  await refit(other);
  expect(stage().command.players[0].roster[1].head).toBe(other);
  await refit(null);
  expect(stage().refusal.message).toMatch(/Head/);
});

test('two tabs each keep their staging, and a third finds both', () => {
  tab.localStorage.clear();
  const shared = useSandbox.getState().staging;
  const rounds = () => stagingsBesides().map(({ round }) => round);
  restage({ round: 2 });
  const session = tab.sessionStorage.getItem('ironsprue/sandbox');
  storeStaging({ ...shared, round: 5 }, shared);
  tab.sessionStorage.setItem('ironsprue/sandbox', session);
  expect(storedStaging().round).toBe(2);
  restage({ round: 3 });
  expect(rounds()).toEqual([3, 5]);
  swapStaging(stagingsBesides()[1]);
  expect([useSandbox.getState().staging.round, rounds()]).toEqual([5, [5, 3]]);
});
