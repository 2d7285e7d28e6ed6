import { type Refusal, refuse } from '../../core/refusal';
import { columnOf, rowOf, shifted, type Square } from '../../core/square';
import { isStructure, knockProne } from '../attack/effects';
import { enemiesOf, targetRefusal } from '../attack/targeting';
import { isFree } from '../board/ground';
import { unitOf } from '../model/state';
import type { UnitId } from '../model/terms';
import type { Unit } from '../model/unit';
import { stepRefusal } from '../movement/steps';
import { emit, type Scene } from '../scene';
import { makeCheck } from '../unit/checks';
import { releaseParted } from '../unit/holds';
import { type ActionRules, plainOffer } from './types';

function grabRefusal(scene: Scene, unit: Unit, other: UnitId): Refusal | null {
  const reach = { weapon: { melee: true, range: 1 }, from: unit.square };
  const refusal = targetRefusal(scene, unit, reach, { kind: 'mech', unit: other });
  if (refusal?.code === 'outOfRange') return refuse('notAdjacent', 'T16', 'The target must be adjacent.');
  if (refusal) return refusal;
  return isStructure(unitOf(scene.state, other)) ? refuse('structure', 'T16', 'A structure cannot be moved.') : null;
}

/** T16. Where a Shove would push an adjacent mech, or null if there is no free square behind it. */
export function shovedTo(scene: Scene, unit: Unit, other: Unit): Square | null {
  const { square } = other;
  const to = shifted(square, columnOf(square) - columnOf(unit.square), rowOf(square) - rowOf(unit.square));
  return isFree(scene, to) && !stepRefusal(scene, other, square, to) ? to : null;
}

export const WRESTLING_ACTIONS: ActionRules<'shove' | 'grapple' | 'breakFree'> = {
  shove: {
    rule: 'T16',
    offers: (_, __, seat) => plainOffer(seat === 'pilot', 'normal'),
    aims: (scene, unit) =>
      enemiesOf(scene, unit).flatMap(({ id }) => [
        { type: 'shove', unit: id, result: 'push' },
        { type: 'shove', unit: id, result: 'prone' },
      ]),
    refusal(scene, unit, _, action) {
      const refusal = grabRefusal(scene, unit, action.unit);
      if (refusal) return refusal;
      const other = unitOf(scene.state, action.unit);
      if (action.result === 'prone') return other.prone ? refuse('prone', 'T16', 'It is already prone.') : null;
      return shovedTo(scene, unit, other) === null
        ? refuse('noRoom', 'T16', 'There is no free square behind it, so it can only be knocked prone.')
        : null;
    },
    perform(play, unit, seat, action) {
      const other = unitOf(play.state, action.unit);
      const to = action.result === 'push' ? shovedTo(play, unit, other) : null;
      if (!makeCheck(play, unit, seat, 'shove', other.id).passed) return;
      if (to === null) return knockProne(play, other);
      emit(play, { type: 'pushed', unit: other.id, to, cause: 'shove' });
      releaseParted(play);
    },
  },
  grapple: {
    rule: 'T16',
    offers: (_, __, seat) => plainOffer(seat === 'pilot', 'normal'),
    aims: (scene, unit) => enemiesOf(scene, unit).map(({ id }) => ({ type: 'grapple', unit: id })),
    refusal: (scene, unit, _, action) =>
      (unit.prone ? refuse('prone', 'T16', 'A prone mech cannot hold another.') : null) ??
      grabRefusal(scene, unit, action.unit) ??
      (unitOf(scene.state, action.unit).held ? refuse('held', 'T16', 'It is already held.') : null),
    perform(play, unit, seat, action) {
      if (makeCheck(play, unit, seat, 'grapple', action.unit).passed)
        emit(play, { type: 'held', unit: action.unit, by: unit.id });
    },
  },
  breakFree: {
    rule: 'T16',
    offers: (_, unit, seat) => plainOffer(seat === 'pilot' && unit.held !== null, 'normal'),
    aims: () => [{ type: 'breakFree' }],
    refusal: () => null,
    perform(play, unit, seat) {
      if (makeCheck(play, unit, seat, 'breakFree', null).passed)
        emit(play, { type: 'freed', unit: unit.id, cause: 'brokeFree' });
    },
  },
};
