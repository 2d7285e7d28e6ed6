import { Inconsistency } from '../../core/inconsistency';
import { battleOf } from '../model/state';
import { isPresent } from '../model/unit';
import { advanceMove } from '../movement/move';
import { emit, type Play } from '../scene';
import { closeDuelRound, settleDuel } from './duel';
import { bringForces, closeSortieRound, settleSortie } from './sortie';

/** O34. Ends the battle if it is over, once its rounds have begun. */
export function settleBattle(play: Play): void {
  const { phase, mode, battle } = play.state;
  if (phase === 'battle' && battle && battle.round > 0 && !battle.move)
    (mode === 'duel' ? settleDuel : settleSortie)(play);
}

/** O22. The Downed whose time is up die. */
function endRound(play: Play, round: number): void {
  for (const unit of play.state.units) {
    if (isPresent(unit) && (unit.downed?.until ?? Infinity) <= round)
      emit(play, { type: 'died', unit: unit.id, by: null, cause: 'untreated' });
  }
  emit(play, { type: 'roundEnded', round });
}

/** Does the next thing that needs no decision. */
export function advance(play: Play): void {
  const { move, stage, round } = battleOf(play.state);
  const isDuel = play.state.mode === 'duel';
  if (move) return advanceMove(play, move);
  switch (stage) {
    case 'arrivals':
      if (!isDuel) bringForces(play);
      return emit(play, { type: 'arrivalsDone' });
    case 'deploying':
      return emit(play, { type: 'roundBegan', round: round + 1 });
    case 'turns':
      return endRound(play, round);
    case 'scoring':
      return (isDuel ? closeDuelRound : closeSortieRound)(play);
    default:
      throw new Inconsistency('the battle has no next step');
  }
}
