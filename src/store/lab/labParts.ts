import type { ReactNode } from 'react';
import type { BasePack } from '../../saves/packs/values';
import type { Tunable } from '../../sim/studies/settings/tunable';
import type { BatchOf } from '../../sim/batch';
import type { AnyRoster, Duels } from '../../sim/studies/duels';
import type { Trials } from '../../sim/trials';
import type { PackEditor } from '../packs/packEditor';
import type { PackStore } from '../packs/packStore';
import type { Stored } from '../rosters/shelf';

/** What the Batch tool and the notebook are handed of a game. */
export interface BasicLabParts {
  trials: Trials;
  packStore: PackStore;
  packEditor: PackEditor;
}

/** What the other tools need too, of a game in which rosters play each other. */
export interface LabParts extends BasicLabParts {
  duels: Duels;
  tunable: Tunable;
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

export const systemOf = ({ trials }: BasicLabParts): string => trials.game.rules.system;
