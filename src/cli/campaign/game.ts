import type { Campaign } from '../../engine/campaign/types';
import { SIDES } from '../../engine/core/sides';
import { readSoundPack } from '../../games/campaign/files/read';
import { standardPack } from '../../games/campaign/files/standardPack';
import { campaignTrials } from '../../games/campaign/trials/trials';
import { sideName } from '../../games/campaign/words/names';
import { campaignReporter } from '../../games/campaign/words/playtests/reporter';
import { stageText } from '../../games/campaign/words/progress';
import { counted } from '../../saves/words';
import type { CliGame } from '../cliGame';
import { packSummary, readDesign } from './check';

export const campaignCli: CliGame<Campaign> = {
  ...campaignReporter,
  standardPack,
  trials: campaignTrials,
  readPack: readSoundPack,
  packSummary,
  readDesign,
  standing: (state) => ({
    players: SIDES.map((side) => sideName(state, side)),
    score: [true, false].map((won) => state.missions.filter((mission) => mission.won === won).length),
    results: state.missions,
    words: `the campaign of ${state.company} (${stageText(state)}), with ${counted(state.fights, 'battle')}`,
  }),
};
