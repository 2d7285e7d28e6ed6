import type { LabParts } from '../../../store/lab/labParts';
import { shelf } from '../bench/rosters';
import { BOTS } from '../newMatch/seats';
import { overchargeDuels } from '../trials/duels';
import { overchargeTrials } from '../trials/trials';
import { overchargeTunable } from '../trials/tunable';
import { packEditor } from '../workshop/packEditor';
import { packStore } from '../workshop/packs';
import { createLabWorker } from './labWorker';
import { lab } from './run';

export const labParts: LabParts = {
  trials: overchargeTrials,
  duels: overchargeDuels,
  tunable: overchargeTunable,
  packStore,
  packEditor,
  createWorker: createLabWorker,
  shelf,
  bots: BOTS,
  lab,
};
