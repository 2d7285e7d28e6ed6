import type { Duels } from '../../sim/studies/duels';
import type { Tunable } from '../../sim/studies/settings/tunable';
import type { Trials } from '../../sim/trials';
import type { PackEditor } from '../packs/packEditor';
import type { PackStore } from '../packs/packStore';

/** What the Lab's shared tools are handed of a game. */
export interface LabParts {
  trials: Trials;
  duels: Duels;
  tunable: Tunable;
  packStore: PackStore;
  packEditor: PackEditor;
  /** A worker that exposes `batchJobs`. */
  createWorker: () => Worker;
}

export const systemOf = ({ trials }: LabParts): string => trials.game.rules.system;
