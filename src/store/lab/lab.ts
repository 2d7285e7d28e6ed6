import type { StoreApi, UseBoundStore } from 'zustand';
import { faulty } from '../../saves/badFile';
import { conform } from '../../saves/conform';
import type { BatchOf, Edition } from '../../sim/batch';
import type { BaseOutcome, BaseSummary } from '../../sim/trials';
import type { Reopened } from '../notebook/reopening';
import { tabStore } from '../tabStore';
import { createRunStore, MOST_LAB_GAMES, type RunOf, type RunParts, type RunStore } from './runStore';
import { watchGame } from './watchGame';

/** What is being looked at, kept for the return from a replay. */
interface LabView {
  tab: string;
  edition: Edition;
  filter: string;
  page: number;
}

interface BatchParts<Batch extends BatchOf, Summary extends BaseSummary> extends RunParts<Batch, Summary> {
  /** What its names in the browser's storage begin with. */
  name: string;
  batchFaults: (batch: Batch) => string[];
}

export interface Lab<Batch, Summary, Row> {
  useRun: UseBoundStore<StoreApi<RunStore<Batch, Summary, Row>>>;
  useView: UseBoundStore<StoreApi<LabView>>;
  faults: (batch: Batch) => string[];
  /** Starts a batch, unless it has faults, which the form shows. */
  run: (batch: Batch, tab?: string) => void;
  /** Takes a run from the notebook. Throws `BadFile`. */
  reopen: (stored: Reopened) => void;
  watch: (batch: Batch, row: BaseOutcome) => void;
}

/** The games that the form asks for, made up to whole pairs. */
export const gamesTyped = (text: string): number => 2 * Math.ceil(Number(text) / 2);

/** The games that a run goes on to: the rest of them, or if it is whole as many again. */
export const gamesNext = ({ batch, summary }: RunOf): number =>
  summary.games === batch.games ? Math.min(MOST_LAB_GAMES, 2 * batch.games) : batch.games;

/** One game's Lab: its run, and what is shown of it. */
export function createLab<Batch extends BatchOf, Summary extends BaseSummary, Row>(
  parts: BatchParts<Batch, Summary>,
): Lab<Batch, Summary, Row> {
  const { name, trials, createWorker, batchFaults } = parts;
  const useRun = createRunStore<Batch, Summary, Row>(parts);
  const useView = tabStore<LabView>(`${name}View`, { tab: 'Overview', edition: 0, filter: 'all', page: 0 });
  const faults = (batch: Batch): string[] =>
    batch.games >= 2 && batch.games <= MOST_LAB_GAMES
      ? batchFaults(batch)
      : [`Play 2 to ${MOST_LAB_GAMES.toLocaleString('en-GB')} games.`];
  const showFirst = (batch: Batch, tab = batch.against ? 'Changes' : 'Overview'): void =>
    useView.setState({ tab, edition: batch.against ? 1 : 0, filter: 'all', page: 0 });
  function run(batch: Batch, tab?: string): void {
    if (faults(batch).length > 0) return;
    showFirst(batch, tab);
    useRun.getState().start(batch);
  }
  return {
    ...{ useRun, useView, faults, run },
    reopen(stored) {
      const { how, question } = stored;
      if (how === 'again') {
        const batch = conform(trials.batchSchema, question, 'batch');
        if (faults(batch).length > 0) throw faulty('batch', faults(batch));
        return run(batch);
      }
      if (how !== 'reload') showFirst(question as Batch);
      useRun.getState().open(stored);
      const { run: opened, extend } = useRun.getState();
      if (opened && how === 'continue') extend(gamesNext(opened));
    },
    watch: (batch, row) => void watchGame(trials.game, createWorker, batch, row),
  };
}
