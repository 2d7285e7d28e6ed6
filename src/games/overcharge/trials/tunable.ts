import type { Matchup, Tunable } from '../../../sim/studies/settings/tunable';
import { packFormat } from '../files/packFormat';
import type { Batch } from './batch';
import { overchargeDuels } from './duels';

const matchups: Matchup<Batch>[] = [
  { id: 'duel', name: 'Duels', setup: {}, seconds: 0.06 },
  { id: 'sortie', name: 'Sorties', setup: { mode: 'sortie', maps: [] }, seconds: 0.3 },
];

export const overchargeTunable: Tunable = {
  format: packFormat,
  duels: overchargeDuels,
  matchups,
  sampleSearch: 'frame HP',
};
