import type { LabParts } from '../../../store/lab/labParts';
import { ironsprueDuels } from '../trials/duels';
import { ironsprueTrials } from '../trials/trials';
import { ironsprueTunable } from '../trials/tunable';
import { packEditor } from '../workshop/packEditor';
import { packStore } from '../workshop/packs';
import { createLabWorker } from './labWorker';

export const labParts: LabParts = {
  trials: ironsprueTrials,
  duels: ironsprueDuels,
  tunable: ironsprueTunable,
  packStore,
  packEditor,
  createWorker: createLabWorker,
};
