import { createLab } from '../../../store/lab/lab';
import type { PanelOf } from '../../../ui/lab/panel';
import { ironsprue } from '../files/game';
import { type Batch, batchFaults } from '../trials/batch';
import type { Comparison } from '../trials/comparison';
import { type BatchSummary, type JudgedResults, summaryOf } from '../trials/summary';
import type { GameRow } from './lab.worker';
import { createLabWorker } from './labWorker';

export interface IronsprueLab {
  batch: Batch;
  results: JudgedResults;
  comparison: Comparison;
  row: GameRow;
}

export type PanelProps = PanelOf<IronsprueLab>;
export type Run = PanelProps['run'];

export const lab = createLab<Batch, BatchSummary, GameRow>({
  name: 'lab',
  game: ironsprue,
  createWorker: createLabWorker,
  summaryOf,
  batchFaults,
});
