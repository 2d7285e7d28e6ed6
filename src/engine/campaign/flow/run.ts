import { forfeitBattle } from '../battle/aftermath';
import { fieldable, musterRefusal } from '../battle/muster';
import { whyClosed } from '../checks/closed';
import { repairOptions } from '../company/rest';
import { PLAYERS } from '../model/decisions';
import { hasGm, standing } from '../model/lookup';
import { emit, type Play } from '../scene';
import { offersIn } from '../story/approaches';
import { endMission } from '../story/travel';
import { pendingDecision } from './decision';
import { rewardIn, takeReward } from './downtime';
import { optionsFor } from './options';

/** More than any operation needs. Only battles that forfeit into each other can use them up. */
const MOST_STEPS = 100;

function stall(play: Play): void {
  emit(play, { type: 'stalled' });
  endMission(play, false);
}

/** N5, N7. When every way on has failed, time passes, and the ways open again. */
function unblock(play: Play): boolean {
  const offers = offersIn(play);
  if (offers.some(({ refusal }) => !refusal)) return false;
  if (offers.some(({ label, approach }) => whyClosed(play.state, { task: label, approach: approach.id })))
    emit(play, { type: 'circumstancesChanged' });
  else stall(play);
  return true;
}

/** N19. The mechs that are left could not get to the goal, and no reserve or GM can change that. */
const isHopeless = (play: Play): boolean =>
  !hasGm(play.state) &&
  musterRefusal(play) !== null &&
  !optionsFor(play, { kind: 'muster', side: PLAYERS }).some(
    ({ type }) => type === 'beginBattle' || type === 'restInHarbor',
  );

/** Does the next thing that needs no decision, and tells whether there was one. */
function advance(play: Play): boolean {
  const { state } = play;
  const kind = pendingDecision(play)?.kind;
  if (state.phase === 'play' && standing(state).length === 0) endMission(play, false);
  else if (kind === 'rest' && repairOptions(play).length === 0) emit(play, { type: 'pauseEnded', pause: 'rest' });
  else if (kind === 'muster' && fieldable(play).length === 0) forfeitBattle(play, 'noMech');
  else if (kind === 'muster' && isHopeless(play)) forfeitBattle(play, 'outOfReach');
  else if (kind === 'reward') {
    const { price, picks, reserves } = rewardIn(play);
    if (price ?? (picks > 0 && picks < reserves.length)) return false;
    takeReward(play, reserves.slice(0, picks));
  } else return kind === 'scene' && unblock(play);
  return true;
}

/** Runs the rules until someone has a choice to make or a page to read. */
export function run(play: Play): void {
  for (let steps = 1; advance(play); steps++) if (steps === MOST_STEPS) stall(play);
}
