import type { BatchOf, Edition } from '../../sim/batch';
import type { Figures } from '../../sim/figures';
import type { BaseResults, Judged, SummaryOf } from '../../sim/summary';
import type { BaseOutcome } from '../../sim/trials';
import type { Lab } from '../../store/lab/lab';
import type { RunOf } from '../../store/lab/runStore';

/** Names one game's types, for the Lab's shared views. */
export interface LabTypes {
  batch: BatchOf;
  results: BaseResults;
  row: BaseOutcome;
}

export type LabOf<L extends LabTypes> = Pick<Lab<L['batch'], unknown, unknown>, 'useView' | 'watch'>;

/** What each tab is handed: the run, and its results under the pack that is being looked at. */
export interface PanelOf<L extends LabTypes> {
  run: RunOf<L['batch'], SummaryOf<L['results']>, L['row']>;
  edition: Edition;
  pack: L['batch']['pack'];
  results: Judged<L['results']>;
  figures: Figures;
}

export const mean = (value: number | null, places = 1): string => value?.toFixed(places) ?? '–';
