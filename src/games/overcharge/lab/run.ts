import { createLab } from '../../../store/lab/lab';
import type { PanelOf } from '../../../ui/lab/panel';
import { overcharge } from '../files/game';
import { type Batch, batchFaults } from '../trials/batch';
import type { Comparison } from '../trials/comparison';
import { type BatchSummary, type JudgedResults, summaryOf } from '../trials/summary';
import type { GameRow } from './lab.worker';
import { createLabWorker } from './labWorker';

export type OverchargeLab = { batch: Batch; results: JudgedResults; comparison: Comparison; row: GameRow };
export type PanelProps = PanelOf<OverchargeLab>;

const parts = { name: 'overchargeLab', game: overcharge, createWorker: createLabWorker, summaryOf, batchFaults };

export const lab = createLab<Batch, BatchSummary, GameRow>(parts);
