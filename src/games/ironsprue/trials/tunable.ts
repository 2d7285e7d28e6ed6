import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { Matchup, Tunable } from '../../../sim/studies/settings/tunable';
import { packFormat } from '../files/packFormat';
import { carriedIn, kitsWith } from '../words/pack/carriers';
import type { Batch } from './batch';
import { ironsprueDuels } from './duels';

const matchups: Matchup<Batch>[] = [
  { id: 'kits', name: 'The kits', setup: {}, seconds: 0.03 },
  { id: 'random', name: 'Random builds', setup: { rosters: 'random' }, seconds: 0.04 },
  { id: 'mixed', name: 'Both by turns', setup: { rosters: 'mixed' }, seconds: 0.035 },
];

export const ironsprueTunable: Tunable = {
  format: packFormat,
  duels: ironsprueDuels,
  matchups,
  sampleSearch: 'light armor',
  carriers(pack: Pack, list, id) {
    const carried = carriedIn({ item: { list, id } });
    return carried ? kitsWith(pack, carried) : [];
  },
};
