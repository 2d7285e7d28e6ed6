import type { Pack } from '../../../../src/engine/tandem/pack/pack';
import { standardPack } from '../../../../src/games/tandem/files/standardPack';
import { type Batch, usualMaps } from '../../../../src/games/tandem/trials/batch';
import { tandemTrials } from '../../../../src/games/tandem/trials/trials';
import { pairsIn } from '../../../../src/sim/batch';
import { playPairs } from '../../../../src/sim/tally';

/** Two missions, the first of two battles, for tests that are not about a whole career. */
export const BRIEF: Pack = { ...standardPack, missions: standardPack.missions.filter((_, at) => at === 0 || at === 2) };

export const duels = (more: Partial<Batch> = {}): Batch => ({
  pack: BRIEF,
  mode: 'duel',
  maps: usualMaps(BRIEF),
  level: 0,
  crews: 2,
  rosters: [null, null],
  bots: [{ name: 'random' }, { name: 'random' }],
  games: 6,
  seed: 'test',
  ...more,
});

export const careers = (more: Partial<Batch> = {}): Batch =>
  duels({ mode: 'career', maps: [], games: 2, bots: [{ name: 'veteran' }, { name: 'random' }], ...more });

export const played = (batch: Batch) => tandemTrials.summary(batch, playPairs(tandemTrials, batch, 0, pairsIn(batch)));

/** A pack with one item changed. */
export const edited = <L extends 'weapons' | 'modules' | 'templates' | 'enemies'>(
  list: L,
  id: string,
  change: Partial<Pack[L][number]>,
): Pack => ({
  ...BRIEF,
  name: 'Edited',
  [list]: BRIEF[list].map((item) => (item.id === id ? { ...item, ...change } : item)),
});
