import type { LabParts } from '../../../store/lab/labParts';
import { shelf } from '../bench/rosters';
import { BOTS } from '../newMatch/seats';
import { tandemDuels } from '../trials/duels';
import { tandemTrials } from '../trials/trials';
import { tandemTunable } from '../trials/tunable';
import { packEditor } from '../workshop/packEditor';
import { packStore } from '../workshop/packs';
import { createLabWorker } from './labWorker';
import { lab } from './run';

export const labParts: LabParts = {
  trials: tandemTrials,
  duels: tandemDuels,
  tunable: tandemTunable,
  packStore,
  packEditor,
  createWorker: createLabWorker,
  shelf,
  bots: BOTS,
  lab,
};
