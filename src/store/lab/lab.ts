import type { StoreApi, UseBoundStore } from 'zustand';
import type { Game } from '../../saves/game';
import type { BatchOf, Edition } from '../../sim/batch';
import type { Tally } from '../../sim/tally';
import type { BaseOutcome } from '../../sim/trials';
import { tabStore } from '../tabStore';
import { createRunStore, MOST_LAB_GAMES, type RunStore } from './runStore';
import { watchGame } from './watchGame';

/** What is being looked at, kept for the return from a replay. */
interface LabView {
  tab: string;
  edition: Edition;
  filter: string;
  page: number;
}

interface BatchParts<Batch, Summary> {
  /** What its names in the browser's storage begin with. */
  name: string;
  game: Game;
  /** A worker that exposes `batchJobs`. */
  createWorker: () => Worker;
  summaryOf: (batch: Batch, tally: Tally) => Summary;
  batchFaults: (batch: Batch) => string[];
}

export interface Lab<Batch, Summary, Row> {
  useRun: UseBoundStore<StoreApi<RunStore<Batch, Summary, Row>>>;
  useView: UseBoundStore<StoreApi<LabView>>;
  faults: (batch: Batch) => string[];
  /** Starts a batch, unless it has faults, which the form shows. */
  run: (batch: Batch, tab?: string) => void;
  watch: (batch: Batch, row: BaseOutcome) => void;
}

/** The games that the form asks for, made up to whole pairs. */
export const gamesTyped = (text: string): number => 2 * Math.ceil(Number(text) / 2);

/** One game's Lab: its run, and what is shown of it. */
export function createLab<Batch extends BatchOf, Summary, Row>(
  parts: BatchParts<Batch, Summary>,
): Lab<Batch, Summary, Row> {
  const { name, game, createWorker, summaryOf, batchFaults } = parts;
  const useRun = createRunStore<Batch, Summary, Row>(`${name}Run`, createWorker, summaryOf);
  const useView = tabStore<LabView>(`${name}View`, { tab: 'Overview', edition: 0, filter: 'all', page: 0 });
  const faults = (batch: Batch): string[] =>
    batch.games >= 2 && batch.games <= MOST_LAB_GAMES
      ? batchFaults(batch)
      : [`Play 2 to ${MOST_LAB_GAMES.toLocaleString('en-GB')} games.`];
  return {
    useRun,
    useView,
    faults,
    run(batch, tab = batch.against ? 'Changes' : 'Overview') {
      if (faults(batch).length > 0) return;
      useView.setState({ tab, edition: batch.against ? 1 : 0, filter: 'all', page: 0 });
      useRun.getState().start(batch);
    },
    watch: (batch, row) => void watchGame(game, createWorker, batch, row),
  };
}
