import { Inconsistency } from '../../core/inconsistency';
import { landBlow } from '../attack/blows';
import { battleOf } from '../model/state';
import { advanceMove } from '../movement/move';
import { emit, type Play } from '../scene';
import { beginMission } from './battles';
import { beginCareerBattle, bringForces, closeCareerRound, endBattle } from './career';
import { beginDuelBattle, closeDuelRound, replaceLostMechs } from './duel';
import { endingOf, trackGoal } from './goals';
import { advanceTurns, beginRound, takeUpkeep } from './round';

/** T25. Brings a mission's goal up to date and ends its battle if that is over, whenever no blow or move is under way. */
export function settleBattle(play: Play): void {
  const { phase, mode, battle } = play.state;
  if (mode !== 'career' || phase !== 'battle' || !battle || battle.move || battle.blows.length > 0) return;
  if (battle.stage === 'arrivals' || battle.stage === 'deploying') return;
  trackGoal(play);
  const ending = endingOf(play);
  if (ending) endBattle(play, ending);
}

function advanceBattle(play: Play): void {
  const { blows, move, stage } = battleOf(play.state);
  const isDuel = play.state.mode === 'duel';
  if (blows.length > 0) return landBlow(play);
  if (move) return advanceMove(play, move);
  switch (stage) {
    case 'arrivals':
      (isDuel ? replaceLostMechs : bringForces)(play);
      return emit(play, { type: 'arrivalsDone' });
    case 'deploying':
      return beginRound(play);
    case 'repairs':
    case 'heat':
    case 'reactions':
      return takeUpkeep(play, stage);
    case 'turns':
      return advanceTurns(play);
    case 'scoring':
      return (isDuel ? closeDuelRound : closeCareerRound)(play);
    default:
      throw new Inconsistency('the battle has no next step');
  }
}

/** Does the next thing that needs no decision. */
export function advance(play: Play): void {
  const { phase, mode } = play.state;
  if (phase === 'muster') beginMission(play, 0);
  else if (phase === 'loadout') (mode === 'duel' ? beginDuelBattle : beginCareerBattle)(play);
  else advanceBattle(play);
}
