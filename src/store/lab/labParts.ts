import type { ReactNode } from 'react';
import type { BasePack } from '../../saves/packs/values';
import type { Tunable } from '../../sim/studies/settings/tunable';
import type { BatchOf } from '../../sim/batch';
import type { AnyRoster, Duels } from '../../sim/studies/duels';
import type { Trials } from '../../sim/trials';
import type { PackEditor } from '../packs/packEditor';
import type { PackStore } from '../packs/packStore';
import type { Stored } from '../rosters/shelf';

/** What the Lab's shared tools are handed of a game. */
export interface LabParts {
  trials: Trials;
  duels: Duels;
  tunable: Tunable;
  packStore: PackStore;
  packEditor: PackEditor;
  /** A worker that exposes `batchJobs`. */
  createWorker: () => Worker;
  /** The rosters on the bench. */
  shelf: { useRosters: () => { rosters: Stored<AnyRoster>[] }; loadRosters: () => Promise<void> };
  /** A link that opens a roster on the bench. */
  linkTo(roster: AnyRoster): string;
  /** Of each mech of a legal roster. */
  portraits(pack: BasePack, roster: AnyRoster): ReactNode[];
  /** By name. */
  bots: Record<string, { label: string; tip: string }>;
  /** The Batch tool's. */
  lab: { run(batch: BatchOf, tab?: string): void };
}

export const systemOf = ({ trials }: LabParts): string => trials.game.rules.system;
