import type { LabParts } from '../../../store/lab/labParts';
import { shelf } from '../bench/rosters';
import { sharing } from '../bench/sharing';
import { BOTS } from '../table/bots/seats';
import { ironsprueDuels } from '../trials/duels';
import { ironsprueTrials } from '../trials/trials';
import { ironsprueTunable } from '../trials/tunable';
import { packEditor } from '../workshop/packEditor';
import { packStore } from '../workshop/packs';
import { createLabWorker } from './labWorker';
import { rosterPortraits } from './pictures';
import { lab } from './run';

export const labParts: LabParts = {
  trials: ironsprueTrials,
  duels: ironsprueDuels,
  tunable: ironsprueTunable,
  packStore,
  packEditor,
  createWorker: createLabWorker,
  shelf,
  linkTo: sharing.linkTo,
  portraits: rosterPortraits,
  bots: BOTS,
  lab,
};
