import type { Duels } from '../../sim/studies/duels';
import type { Trials } from '../../sim/trials';
import type { PackStore } from '../packs/packStore';

/** What the Lab's shared tools are handed of a game. */
export interface LabParts {
  trials: Trials;
  duels: Duels;
  packStore: PackStore;
  /** A worker that exposes `batchJobs`. */
  createWorker: () => Worker;
}

export const systemOf = ({ trials }: LabParts): string => trials.game.rules.system;
