import { fold } from '../../../engine/core/step';
import { MOST_MISSIONS } from '../../../engine/tandem/pack/pack';
import { tandemRules } from '../../../engine/tandem/rules';
import type { Tandem } from '../../../engine/tandem/types';
import type { Game } from '../../../saves/game';
import { AIM_TEXTS } from '../words/aims';
import { dwellOn } from '../words/dwell';
import { logOf } from '../words/log';
import { matchTitle, stageText } from '../words/progress';
import { timelineOf } from '../words/timeline';
import { lineDice } from '../words/tray';
import { checkEvent } from './soundness/events';
import { checkPack } from './soundness/references';
import { checkStructure } from './soundness/structure';

export const tandem: Game<Tandem> = {
  rules: tandemRules,
  aims: AIM_TEXTS,
  mostGames: MOST_MISSIONS,
  telling: {
    checkEvent,
    checkEntry: checkStructure,
    checkEnd: ({ pack }) => checkPack(pack),
    listing: (scene) => ({ players: matchTitle(scene.state), progress: stageText(scene), secret: false }),
    // A career must resume wherever it is opened, so its save holds the enemies' stat blocks, as its pack does.
    withoutSecrets: (match) => match,
    log: logOf,
    diceBehind: (pack, events, at) => lineDice({ pack, state: fold(tandemRules, events.slice(0, at + 1)) }, events, at),
    timeline: timelineOf,
    dwell: dwellOn,
  },
};
