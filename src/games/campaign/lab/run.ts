import { createLab } from '../../../store/lab/lab';
import type { PanelOf } from '../../../ui/lab/panel';
import { packFormat } from '../files/packFormat';
import { type Batch, batchFaults } from '../trials/batch';
import type { Results } from '../trials/results';
import { type BatchSummary, operationName } from '../trials/summary';
import { campaignTrials } from '../trials/trials';
import type { GameRow } from './lab.worker';
import { createLabWorker } from './labWorker';
import { verdictOf } from './verdict';

export type CampaignLab = { batch: Batch; results: Results; row: GameRow };
export type PanelProps = PanelOf<CampaignLab>;

export const lab = createLab<Batch, BatchSummary, GameRow>({
  name: 'campaignLab',
  trials: campaignTrials,
  playedIn: operationName,
  ...{ packFormat, batchFaults, verdictOf, createWorker: createLabWorker },
});
