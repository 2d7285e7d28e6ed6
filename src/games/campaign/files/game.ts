import { campaignRules } from '../../../engine/campaign/rules';
import type { Campaign } from '../../../engine/campaign/types';
import { fold } from '../../../engine/core/step';
import type { Game } from '../../../saves/game';
import { AIM_TEXTS } from '../words/aims';
import { dwellOn } from '../words/dwell';
import { logOf } from '../words/log';
import { stageText } from '../words/progress';
import { timelineOf } from '../words/timeline';
import { rowsOf } from '../words/tray';
import { holder } from './holder';
import { checkEvent, checkStructure } from './soundness';

/** As many as an event can number. */
const MOST_MISSIONS = 9999;

export const campaign: Game<Campaign> = {
  rules: campaignRules,
  holder,
  aims: AIM_TEXTS,
  mostGames: MOST_MISSIONS,
  telling: {
    checkEvent,
    checkEntry: checkStructure,
    checkEnd: checkStructure,
    listing: ({ state }) => ({ players: state.company, progress: stageText(state), secret: false }),
    withoutSecrets: (match) => match,
    log: logOf,
    diceBehind(_, events, at) {
      const event = events[at];
      return event ? rowsOf(fold(campaignRules, events.slice(0, at + 1)), event) : [];
    },
    timeline: timelineOf,
    dwell: dwellOn,
  },
};
