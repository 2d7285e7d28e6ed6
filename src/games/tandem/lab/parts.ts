import type { LabParts } from '../../../store/lab/labParts';
import { tandemDuels } from '../trials/duels';
import { tandemTrials } from '../trials/trials';
import { packStore } from '../workshop/packs';
import { createLabWorker } from './labWorker';

export const labParts: LabParts = {
  trials: tandemTrials,
  duels: tandemDuels,
  packStore,
  createWorker: createLabWorker,
};
