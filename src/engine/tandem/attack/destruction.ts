import { opponent } from '../../core/sides';
import { distance } from '../../core/square';
import { isAddition } from '../crew/legality';
import type { UnitId } from '../model/terms';
import { isStanding, type Unit } from '../model/unit';
import { circleOn } from '../orders/shapes';
import { boardIn, emit, type Play } from '../scene';
import { releaseParted } from '../unit/holds';
import { actSecret, secretAmount } from '../unit/veil';
import { deal } from './damage';

function explode(play: Play, unit: Unit, amount: number): void {
  actSecret(play, unit, 'explodes');
  emit(play, { type: 'blast', unit: unit.id, module: null, squares: circleOn(boardIn(play), unit.square, 1) });
  for (const other of play.state.units) {
    if (isStanding(other) && distance(other.square, unit.square) <= 1)
      deal(play, other, amount, { cause: 'secret', by: unit.id, item: null });
  }
}

/** T9, T11, T30. A wreck gives only what any mech could be fitted with. */
export function destroy(play: Play, unit: Unit, by: UnitId | null, leavesWreck: boolean): void {
  const { pack, state } = play;
  const salvage = leavesWreck ? unit.spec.systems.filter((id) => isAddition(pack, id)) : null;
  emit(play, { type: 'destroyed', unit: unit.id, by, square: unit.square, salvage, veiled: unit.veil.block });
  if (state.mode === 'duel')
    emit(play, { type: 'scored', side: opponent(unit.side), points: pack.numbers.duel.killPoints, cause: 'kill' });
  releaseParted(play);
  const blast = secretAmount(unit, 'explodes');
  if (blast > 0) explode(play, unit, blast);
}
