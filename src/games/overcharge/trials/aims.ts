import type { Aim } from '../../../engine/core/aims';
import { modeAimsAreFor } from '../../../sim/modes/aims';
import { type Batch, usualMaps } from './batch';

/** Those of a pack that has none of its own. */
export const STANDARD_AIMS: Aim[] = [
  { figure: 'wins.veteran', least: 0.9, mode: 'duel' },
  { figure: 'wins.firstSide', least: 0.45, most: 0.55, mode: 'duel' },
  { figure: 'squads', least: 0.4, most: 0.6, mode: 'duel' },
  { figure: 'actions', most: 0.5, mode: 'duel' },
  { figure: 'turns.overcharge', least: 0.2, most: 0.7, mode: 'duel' },
  { figure: 'sights.trauma', least: 0.5, exclusive: true, mode: 'duel' },
  { figure: 'sights.dodge', least: 0.5, exclusive: true, mode: 'duel' },
  { figure: 'sights.onFoot', least: 0.5, exclusive: true, mode: 'duel' },
  { figure: 'sights.meltdown', least: 0, exclusive: true, mode: 'duel' },
  { figure: 'sights.rodeo', least: 0, exclusive: true, mode: 'duel' },
  { figure: 'wins.sorties', least: 0.4, most: 0.75, mode: 'sortie' },
];

export const aimsAreFor = modeAimsAreFor<Batch>('the ready-made squads', usualMaps);
