import { fold } from '../../../engine/core/step';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { ironsprueRules } from '../../../engine/ironsprue/rules';
import type { Game } from '../../../saves/game';
import { AIM_TEXTS } from '../words/aims';
import { dwellOn } from '../words/dwell';
import { lineDice } from '../words/lineDice';
import { logOf } from '../words/log';
import { matchTitle, stageText } from '../words/progress';
import { timelineOf } from '../words/timeline';
import { savedPack } from './savedPack';
import { withoutSecretPick } from './secretPick';
import { checkRosters, checkStructure } from './soundness';

export const ironsprue: Game<Ironsprue> = {
  rules: ironsprueRules,
  savedPack,
  aims: AIM_TEXTS,
  mostGames: 3,
  telling: {
    checkEntry: checkStructure,
    checkEnd: checkRosters,
    listing: (scene) => ({
      players: matchTitle(scene.state),
      progress: stageText(scene),
      secret: scene.state.picks.some(Boolean),
    }),
    withoutSecrets: withoutSecretPick,
    log: logOf,
    diceBehind: (_, events, at) => lineDice(fold(ironsprueRules, events.slice(0, at + 1)), events, at),
    timeline: timelineOf,
    dwell: dwellOn,
  },
};
