import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { Edition } from '../../../sim/batch';
import type { JudgedResults } from '../trials/summary';
import type { Run } from './run';

/** What each tab is handed: the run, and its results under the pack that is being looked at. */
export interface PanelProps {
  run: Run;
  edition: Edition;
  pack: Pack;
  results: JudgedResults;
}

export const mean = (value: number | null, places = 1): string => value?.toFixed(places) ?? '–';
