import type { Side } from '../../core/sides';
import { battleOf, type State, unitOf } from '../model/state';
import type { Actor, Declaration, UnitId } from '../model/terms';
import { isStanding, type Unit } from '../model/unit';
import { type Seat, SPEEDS } from '../pack/terms';
import { hasTemplate } from '../unit/systems';

export const hasSpare = (unit: Unit): boolean => hasTemplate(unit, 'spareMech') && !unit.used.includes('spareMech');

/** T9. The crew of a lost mech has no more turns, but for Spare Mech. */
export const takesTurns = (unit: Unit, seat: Seat): boolean =>
  isStanding(unit) || (unit.status === 'destroyed' && seat === 'operator' && hasSpare(unit));

/**
 * T5. By Prowess, then the side that wins the tie, then the order of arrival. A duel's sides share their rolls and so
 * tie at every Prowess: the winner of the roll takes the highest tie, and from there down the sides take them in turn.
 */
export function rankUnits(state: State): UnitId[] {
  const { tieWinner } = battleOf(state);
  const units = state.units.filter(({ spec }) => spec.seats.length > 0);
  const stats = (side: Side): number[] => units.flatMap((unit) => (unit.side === side ? unit.spec.prowess : []));
  const tied = state.mode === 'duel' ? [...new Set(stats(0))].filter((stat) => stats(1).includes(stat)) : [];
  const losesTie = ({ side, spec }: Unit): number =>
    (Number(side !== tieWinner) + tied.filter((stat) => stat > spec.prowess).length) % 2;
  return units
    .sort((a, b) => b.spec.prowess - a.spec.prowess || losesTie(a) - losesTie(b) || a.id - b.id)
    .map(({ id }) => id);
}

/** T4. The characters that a side declares for, in T5's order within a speed. */
export function declarersOf(state: State, side: Side): Actor[] {
  const actors: Actor[] = [];
  for (const id of battleOf(state).ranking) {
    const unit = unitOf(state, id);
    if (unit.side === side)
      for (const seat of unit.spec.seats) if (takesTurns(unit, seat)) actors.push({ unit: id, seat });
  }
  return actors;
}

/** T5. Everyone who has declared, in the order of their turns, with `proposed` declarations as if they were made. */
export function turnOrder(state: State, proposed: readonly Declaration[] = []): Declaration[] {
  const declared = battleOf(state).ranking.flatMap((id) => {
    const unit = unitOf(state, id);
    return unit.spec.seats.flatMap((seat) => {
      const speed = proposed.find((each) => each.unit === id && each.seat === seat)?.speed ?? unit[seat].declared;
      return speed ? [{ unit: id, seat, speed }] : [];
    });
  });
  return SPEEDS.flatMap((speed) => declared.filter((each) => each.speed === speed));
}

/** The first of `turnOrder` who has a turn to come. */
export function nextTurn(state: State): Declaration | null {
  for (const speed of SPEEDS) {
    for (const id of battleOf(state).ranking) {
      const unit = unitOf(state, id);
      for (const seat of unit.spec.seats) {
        const { declared, taken } = unit[seat];
        if (declared === speed && !taken && takesTurns(unit, seat)) return { unit: id, seat, speed };
      }
    }
  }
  return null;
}
