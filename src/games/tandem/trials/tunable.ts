import { TOP_LEVEL } from '../../../engine/tandem/pack/crewPlan';
import type { Matchup, Tunable } from '../../../sim/studies/settings/tunable';
import { packFormat } from '../files/packFormat';
import type { Batch } from './batch';
import { tandemDuels } from './duels';

const matchups: Matchup<Batch>[] = [
  ...Array.from({ length: TOP_LEVEL + 1 }, (_, level) => ({
    id: `level${level}`,
    name: `Duels at level ${level}`,
    setup: { level },
    seconds: 0.025 + 0.003 * level,
  })),
  { id: 'career', name: 'Careers', setup: { mode: 'career', maps: [] }, seconds: 0.3 },
];

export const tandemTunable: Tunable = {
  format: packFormat,
  duels: tandemDuels,
  matchups,
  sampleSearch: 'chassis metal',
};
