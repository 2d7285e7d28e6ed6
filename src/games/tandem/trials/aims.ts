import type { Aim } from '../../../engine/core/aims';
import { modeAimsAreFor } from '../../../sim/modes/aims';
import { type Batch, usualMaps } from './batch';

/** Those of a pack that has none of its own. */
export const STANDARD_AIMS: Aim[] = [
  { figure: 'wins.veteran', least: 0.9, mode: 'duel' },
  { figure: 'wins.firstSide', least: 0.45, most: 0.55, mode: 'duel' },
  { figure: 'speeds', least: 0.15, mode: 'duel' },
  { figure: 'actions', most: 0.5, mode: 'duel' },
  { figure: 'chassis', most: 0.6, mode: 'duel' },
  { figure: 'goodLoadouts', least: 0, most: 1, exclusive: true, mode: 'duel' },
  { figure: 'wins.careers', least: 0.5, most: 0.8, mode: 'career' },
  { figure: 'missions', least: 0.5, most: 0.95, mode: 'career' },
];

export const aimsAreFor = modeAimsAreFor<Batch>('dealt crews', usualMaps);
