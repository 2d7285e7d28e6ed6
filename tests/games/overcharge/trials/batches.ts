import type { Pack } from '../../../../src/engine/overcharge/pack/pack';
import { standardPack } from '../../../../src/games/overcharge/files/standardPack';
import { type Batch, usualMaps } from '../../../../src/games/overcharge/trials/batch';
import { overchargeTrials } from '../../../../src/games/overcharge/trials/trials';
import { pairsIn } from '../../../../src/sim/batch';
import { playPairs } from '../../../../src/sim/tally';

export const duels = (more: Partial<Batch> = {}): Batch => ({
  pack: standardPack,
  mode: 'duel',
  maps: usualMaps(standardPack),
  rosters: [null, null],
  bots: [{ name: 'random' }, { name: 'random' }],
  games: 2,
  seed: 'test',
  ...more,
});

export const sorties = (more: Partial<Batch> = {}): Batch => duels({ mode: 'sortie', maps: [], ...more });

export const played = (batch: Batch) =>
  overchargeTrials.summary(batch, playPairs(overchargeTrials, batch, 0, pairsIn(batch)));

export function edited(change: (pack: Pack) => unknown): Pack {
  const pack = { ...structuredClone(standardPack), name: 'Edited' };
  change(pack);
  return pack;
}
