import type { LabParts } from '../../../store/lab/labParts';
import { tandemDuels } from '../trials/duels';
import { tandemTrials } from '../trials/trials';
import { tandemTunable } from '../trials/tunable';
import { packEditor } from '../workshop/packEditor';
import { packStore } from '../workshop/packs';
import { createLabWorker } from './labWorker';

export const labParts: LabParts = {
  trials: tandemTrials,
  duels: tandemDuels,
  tunable: tandemTunable,
  packStore,
  packEditor,
  createWorker: createLabWorker,
};
