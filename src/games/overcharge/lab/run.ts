import { rostersText } from '../../../store/lab/batchAccount';
import { createLab } from '../../../store/lab/lab';
import type { PanelOf } from '../../../ui/lab/panel';
import { packFormat } from '../files/packFormat';
import { type Batch, batchFaults, READY_MADE } from '../trials/batch';
import type { Results } from '../trials/results';
import type { BatchSummary } from '../trials/summary';
import { overchargeTrials } from '../trials/trials';
import type { GameRow } from './lab.worker';
import { createLabWorker } from './labWorker';
import { verdictOf } from './verdict';

export type OverchargeLab = { batch: Batch; results: Results; row: GameRow };
export type PanelProps = PanelOf<OverchargeLab>;

const playedIn = ({ mode, rosters }: Batch): string =>
  mode === 'sortie' ? `Sorties: ${rosters[0]?.name ?? READY_MADE}` : `Duels: ${rostersText(rosters, READY_MADE)}`;

export const lab = createLab<Batch, BatchSummary, GameRow>({
  ...{ packFormat, batchFaults, playedIn, verdictOf },
  name: 'overchargeLab',
  trials: overchargeTrials,
  createWorker: createLabWorker,
});
