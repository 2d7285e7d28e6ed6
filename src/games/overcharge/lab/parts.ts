import type { LabParts } from '../../../store/lab/labParts';
import { overchargeDuels } from '../trials/duels';
import { overchargeTrials } from '../trials/trials';
import { packStore } from '../workshop/packs';
import { createLabWorker } from './labWorker';

export const labParts: LabParts = {
  trials: overchargeTrials,
  duels: overchargeDuels,
  packStore,
  createWorker: createLabWorker,
};
