import { opponent, type Side } from '../../core/sides';
import type { DecisionOf } from '../model/decisions';
import { battleOf, type State } from '../model/state';
import type { Unit } from '../model/unit';

/** O2, O22, O30. A pilot or a drone that is in the fight. */
export const takesTurns = ({ spec, status, downed }: Unit): boolean =>
  spec.kind !== 'mech' && (status === 'present' || status === 'inside') && !downed;

/** O4. */
export const yetToAct = ({ units }: State, side: Side): Unit[] =>
  units.filter((unit) => unit.side === side && !unit.acted && takesTurns(unit));

/** O4. Who may act next, or null when all have. The sides take turns, and a round's opener is the last round's if it can be. */
export function nextPick(state: State): DecisionOf<'pick'> | null {
  const { lead, lastSide, opener } = battleOf(state);
  const due = lastSide === null ? lead : opponent(lastSide);
  for (const side of [due, opponent(due)]) {
    const units = yetToAct(state, side).map(({ id }) => id);
    if (lastSide === null && opener !== null && units.includes(opener)) return { kind: 'pick', side, units: [opener] };
    if (units.length > 0) return { kind: 'pick', side, units };
  }
  return null;
}
