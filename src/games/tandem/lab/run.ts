import { createLab } from '../../../store/lab/lab';
import type { PanelOf } from '../../../ui/lab/panel';
import { tandem } from '../files/game';
import { type Batch, batchFaults } from '../trials/batch';
import type { Comparison } from '../trials/comparison';
import { type BatchSummary, type JudgedResults, summaryOf } from '../trials/summary';
import type { GameRow } from './lab.worker';
import { createLabWorker } from './labWorker';

export type TandemLab = { batch: Batch; results: JudgedResults; comparison: Comparison; row: GameRow };
export type PanelProps = PanelOf<TandemLab>;

const parts = { name: 'tandemLab', game: tandem, createWorker: createLabWorker, summaryOf, batchFaults };

export const lab = createLab<Batch, BatchSummary, GameRow>(parts);
