import { fold } from '../../../engine/core/step';
import { overchargeRules } from '../../../engine/overcharge/rules';
import type { Overcharge } from '../../../engine/overcharge/types';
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

/** The longest sortie that a pack can ask for. */
const MOST_BATTLES = 6;

export const overcharge: Game<Overcharge> = {
  rules: overchargeRules,
  aims: AIM_TEXTS,
  mostGames: MOST_BATTLES,
  telling: {
    checkEvent,
    checkEntry: checkStructure,
    checkEnd: checkPack,
    listing: (scene) => ({ players: matchTitle(scene.state), progress: stageText(scene), secret: false }),
    withoutSecrets: (match) => match,
    log: logOf,
    diceBehind: (pack, events, at) =>
      lineDice({ pack, state: fold(overchargeRules, events.slice(0, at + 1)) }, events, at),
    timeline: timelineOf,
    dwell: dwellOn,
  },
};
