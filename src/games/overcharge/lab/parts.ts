import type { LabParts } from '../../../store/lab/labParts';
import { sharing } from '../bench/benchStore';
import { shelf } from '../bench/rosters';
import { BOTS } from '../newMatch/seats';
import { overchargeDuels } from '../trials/duels';
import { overchargeTrials } from '../trials/trials';
import { overchargeTunable } from '../trials/tunable';
import { packEditor } from '../workshop/packEditor';
import { packStore } from '../workshop/packs';
import { createLabWorker } from './labWorker';
import { rosterPortraits } from './pictures';
import { lab } from './run';

export const labParts: LabParts = {
  trials: overchargeTrials,
  duels: overchargeDuels,
  tunable: overchargeTunable,
  packStore,
  packEditor,
  createWorker: createLabWorker,
  shelf,
  linkTo: sharing.linkTo,
  portraits: rosterPortraits,
  bots: BOTS,
  lab,
};
