import { rostersText } from '../../../store/lab/batchAccount';
import { createLab } from '../../../store/lab/lab';
import type { PanelOf } from '../../../ui/lab/panel';
import { packFormat } from '../files/packFormat';
import { type Batch, batchFaults } from '../trials/batch';
import type { Results } from '../trials/results';
import type { BatchSummary } from '../trials/summary';
import { ironsprueTrials } from '../trials/trials';
import type { GameRow } from './lab.worker';
import { createLabWorker } from './labWorker';
import { verdictOf } from './verdict';

export interface IronsprueLab {
  batch: Batch;
  results: Results;
  row: GameRow;
}

export type PanelProps = PanelOf<IronsprueLab>;
export type Run = PanelProps['run'];

const BUILDS = { kits: 'The kits', random: 'Random builds', mixed: 'The kits and random builds' };

const playedIn = ({ rosters }: Batch): string =>
  typeof rosters === 'string' ? BUILDS[rosters] : rostersText(rosters, BUILDS.kits);

export const lab = createLab<Batch, BatchSummary, GameRow>({
  ...{ packFormat, batchFaults, playedIn, verdictOf },
  name: 'lab',
  trials: ironsprueTrials,
  createWorker: createLabWorker,
});
