import type { Batch } from '../../../../src/games/ironsprue/trials/batch';
import { summaryOf } from '../../../../src/games/ironsprue/trials/summary';
import { playPairs } from '../../../../src/sim/tally';
import { ironsprueTrials } from '../../../../src/games/ironsprue/trials/trials';
import { PACK } from '../../../support/pack';

/** Games of one round, for tests that are not about what happens in them. */
export const SHORT = { ...PACK, numbers: { ...PACK.numbers, game: { ...PACK.numbers.game, rounds: 1 } } };

export const batchOf = (more: Partial<Batch> = {}): Batch => ({
  pack: PACK,
  rosters: 'kits',
  bots: [{ name: 'random' }, { name: 'random' }],
  teams: 'drawn',
  maps: ['field', 'moor'],
  games: 4,
  seed: 'test',
  ...more,
});

export const played = (batch: Batch) =>
  summaryOf(batch, playPairs(ironsprueTrials, batch, 0, Math.ceil(batch.games / 2)));
