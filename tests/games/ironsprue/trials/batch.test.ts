import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { expect, test } from 'vitest';
import { eventsOf } from '../../../../src/saves/match';
import { fold } from '../../../../src/engine/core/step';
import { readSave } from '../../../../src/games/ironsprue/files/read';
import { writeSave } from '../../../../src/saves/save';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { firstDifference } from '../../../../src/saves/verify';
import { present } from '../../../../src/engine/core/inconsistency';
import { usualMaps } from '../../../../src/games/ironsprue/trials/batch';
import { playGame, recordGame } from '../../../../src/sim/playGame';
import { summaryOf } from '../../../../src/games/ironsprue/trials/summary';
import { addTally, emptyTally, playPairs } from '../../../../src/sim/tally';
import { playFromHere } from '../../../../src/games/ironsprue/trials/playFromHere';
import { PACK } from '../../../support/pack';
import { batchOf, played } from './batches';
import { lineUpOf } from '../../../../src/games/ironsprue/trials/lineUp';
import { ironsprueTrials } from '../../../../src/games/ironsprue/trials/trials';

const standard = { pack: standardPack, maps: usualMaps(standardPack) };

test.each([
  ['drawn kits', batchOf(standard)],
  ['random builds that the bots pick from', batchOf({ ...standard, rosters: 'random', teams: 'bots' })],
])('a game of %s is a save that opens, verifies and agrees with its outcome', (_, batch) => {
  const { outcome, save } = recordGame(ironsprueTrials, batch, 2);
  expect(outcome).toEqual(playGame(ironsprueTrials, batch, 2));
  expect(outcome.failure).toBeNull();
  const opened = readSave(writeSave(present(save, 'save')));
  expect(firstDifference(opened)).toBeNull();
  expect(opened.state.phase).toBe('over');
  expect(outcome.decisions).toBe(opened.state.decisions);
  // In an even game the first contender has the second seat.
  expect(outcome.score).toEqual(opened.state.results[0]?.score.toReversed());
});

test('tallies add up to the same in any order, and an odd last game counts', () => {
  const batch = batchOf({ games: 5 });
  const backwards = [2, 1, 0]
    .map((pair) => playPairs(ironsprueTrials, batch, pair, pair + 1))
    .reduce(addTally, emptyTally());
  const summary = summaryOf(batch, backwards);
  expect(JSON.stringify(summary)).toBe(JSON.stringify(played(batch)));
  expect(summary.wins[0] + summary.wins[1] + summary.draws).toBe(5);
});

test('a pack against itself differs in nothing', () => {
  const { comparison } = played(batchOf({ against: PACK, games: 2 }));
  expect(comparison?.changes.length).toBeGreaterThan(20);
  expect(comparison?.changes.filter(({ difference, noise }) => difference !== 0 || !noise)).toEqual([]);
});

test('chances are played from a position, which stays as it is', () => {
  const { record } = present(recordGame(ironsprueTrials, batchOf(), 1).save, 'save');
  const state = fold(ironsprueRules, eventsOf(record.slice(0, -20)));
  const before = JSON.stringify(state);
  const finishes = [1, 2, 3, 4, 5].map((seed) => playFromHere({ pack: PACK, state }, `${seed}`, { name: 'random' }));
  expect(finishes).not.toContain('failed');
  expect(JSON.stringify(state)).toBe(before);
});

test('a build under test is in every team, with the same team-mates on both sides', () => {
  const entrant = (name: string) => ({ name, mechs: PACK.kits, always: 2 });
  const batch = batchOf({ rosters: [entrant('New'), entrant('Old')] });
  const teamsAt = (side: 0 | 1) => Array.from({ length: 40 }, (_, at) => lineUpOf(batch, PACK, at + 1, side).team!);
  expect(teamsAt(0)).toEqual(teamsAt(1));
  expect(new Set(teamsAt(0).map(String))).toEqual(new Set(['0,1,2', '0,2,3', '1,2,3']));
});
