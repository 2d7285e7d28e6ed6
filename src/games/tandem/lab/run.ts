import { rostersText } from '../../../store/lab/batchAccount';
import { createLab } from '../../../store/lab/lab';
import type { PanelOf } from '../../../ui/lab/panel';
import { packFormat } from '../files/packFormat';
import { type Batch, batchFaults, DEALT_NAME } from '../trials/batch';
import type { Results } from '../trials/results';
import type { BatchSummary } from '../trials/summary';
import { tandemTrials } from '../trials/trials';
import type { GameRow } from './lab.worker';
import { createLabWorker } from './labWorker';
import { verdictOf } from './verdict';

export type TandemLab = { batch: Batch; results: Results; row: GameRow };
export type PanelProps = PanelOf<TandemLab>;

const playedIn = ({ mode, level, crews, rosters }: Batch): string =>
  mode === 'career' ? `Careers of ${crews} crews` : `Duels at level ${level}: ${rostersText(rosters, DEALT_NAME)}`;

export const lab = createLab<Batch, BatchSummary, GameRow>({
  ...{ packFormat, batchFaults, playedIn, verdictOf },
  name: 'tandemLab',
  trials: tandemTrials,
  createWorker: createLabWorker,
});
