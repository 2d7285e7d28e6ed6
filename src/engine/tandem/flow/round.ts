import { opponent } from '../../core/sides';
import { deal } from '../attack/damage';
import { battleOf, GM } from '../model/state';
import { heatLeft, isStanding } from '../model/unit';
import { droneRepair, landMark } from '../orders/call';
import { clearSmokeAndFire } from '../orders/fire';
import { emit, type Play } from '../scene';
import { nextTurn, rankUnits } from '../turn/order';
import { restore } from '../unit/repair';
import { actSecret, secretAmount } from '../unit/veil';

/** T4, T30. In a mission the GM declares first. In a duel the sides take that in turn, from the winner of the ties. */
export function beginRound(play: Play): void {
  const { state } = play;
  const { round, tieWinner } = battleOf(state);
  const first = state.mode === 'career' ? GM : round % 2 === 0 ? tieWinner : opponent(tieWinner);
  emit(play, { type: 'roundBegan', round: round + 1, ranking: rankUnits(state), first });
}

/** T8. The steps before the declarations. The blows of one land before the next is taken. */
export function takeUpkeep(play: Play, step: 'repairs' | 'heat' | 'reactions'): void {
  for (const unit of play.state.units) {
    if (!isStanding(unit)) continue;
    if (step === 'heat' && heatLeft(unit) === 0)
      deal(play, unit, play.pack.numbers.heat.emptyDamage, { cause: 'noHeat', by: null, item: null });
    if (step !== 'repairs') continue;
    droneRepair(play, unit);
    const mended = unit.damage > 0 ? secretAmount(unit, 'selfRepair') : 0;
    if (mended === 0) continue;
    actSecret(play, unit, 'selfRepair');
    restore(play, unit, { restore: 'metal', cause: 'secret' }, mended);
  }
  emit(play, { type: 'upkeepDone', step });
}

/** T5, T30. Between turns: a marked Order lands once no Swift or Normal turn is left. */
export function advanceTurns(play: Play): void {
  const { marks, round } = battleOf(play.state);
  const next = nextTurn(play.state);
  const [mark] = marks;
  if (mark && mark.round <= round && (!next || next.speed === 'slow')) landMark(play, mark);
  else if (next) emit(play, { type: 'turnBegan', ...next });
  else {
    clearSmokeAndFire(play);
    emit(play, { type: 'roundEnded', round });
  }
}
