import type { Batch } from '../trials/batch';
import { type BatchSummary, summaryOf } from '../trials/summary';
import type { GameRow } from './lab.worker';
import { createLabWorker } from './labWorker';
import { createRunStore, type RunOf } from '../../../store/lab/runStore';

export type Run = RunOf<Batch, BatchSummary, GameRow>;

export const useRun = createRunStore<Batch, BatchSummary, GameRow>('labRun', createLabWorker, summaryOf);
