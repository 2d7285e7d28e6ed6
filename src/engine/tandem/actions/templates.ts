import { anyOf } from '../../core/dice';
import { present } from '../../core/inconsistency';
import { refuse } from '../../core/refusal';
import { distance, NO_SQUARE, type Square } from '../../core/square';
import { isFree } from '../board/ground';
import { deploymentSquares } from '../flow/deployment';
import { heatLeft, type Unit } from '../model/unit';
import { indexOf } from '../pack/lookup';
import { boardIn, emit, type Scene } from '../scene';
import { hasSpare } from '../turn/order';
import { stockSpec } from '../unit/specs';
import { hasTemplate } from '../unit/systems';
import { type ActionRules, plainOffer } from './types';

/** T29. Near the old mech or its wreck, or in the deployment squares if it was lost in an earlier battle. */
export function spareSquares(scene: Scene, unit: Unit): Square[] {
  if (unit.square === NO_SQUARE) return deploymentSquares(scene, unit.side, 1);
  const range = scene.pack.numbers.gearhead.spareRange;
  return boardIn(scene).squares.filter((square) => distance(square, unit.square) <= range && isFree(scene, square));
}

export const TEMPLATE_ACTIONS: ActionRules<'pushTheMachine' | 'callSpare'> = {
  pushTheMachine: {
    rule: 'T28',
    offers: (_, unit, seat) =>
      plainOffer(
        seat === 'pilot' && hasTemplate(unit, 'pushTheMachine') && !unit.used.includes('pushTheMachine'),
        'swift',
      ),
    aims: () => [{ type: 'pushTheMachine' }],
    refusal: (_, unit) => (heatLeft(unit) > 0 ? refuse('hasHeat', 'T28', 'The mech must be at 0 Heat.') : null),
    perform(play, unit) {
      const { pack, dice } = play;
      const modules = unit.borrowed ? [] : unit.spec.systems.filter((id) => indexOf(pack).modules.has(id));
      const heat = Math.floor((unit.spec.heat * pack.numbers.ace.pushPercent) / 100);
      emit(play, { type: 'usedOnce', unit: unit.id, what: 'pushTheMachine' });
      emit(play, {
        type: 'machinePushed',
        unit: unit.id,
        heat,
        system: modules.length > 0 ? anyOf(modules, dice) : null,
      });
    },
  },
  callSpare: {
    rule: 'T29',
    offers: (_, unit, seat) => plainOffer(seat === 'operator' && hasSpare(unit), 'slow'),
    aims: (scene, unit) =>
      spareSquares(scene, unit)
        .filter((_, index) => index % 16 === 0)
        .flatMap((square) => scene.pack.chassis.map(({ id }) => ({ type: 'callSpare', chassis: id, square }))),
    refusal(scene, unit, _, { chassis, square }) {
      if (!indexOf(scene.pack).chassis.has(chassis)) return refuse('noChassis', 'T21', 'There is no such chassis.');
      if (spareSquares(scene, unit).includes(square)) return null;
      const range = scene.pack.numbers.gearhead.spareRange;
      const where = unit.square === NO_SQUARE ? 'deployment square' : `square within ${range} of the old mech`;
      return refuse('noRoom', 'T29', `The spare must land on a free ${where}.`);
    },
    perform(play, unit, _, { chassis, square }) {
      const { pack, state } = play;
      const spec = stockSpec(pack, present(state.crews[unit.id], 'crew'), chassis, state.level);
      emit(play, { type: 'usedOnce', unit: unit.id, what: 'spareMech' });
      for (const other of state.units)
        if (other.held?.by === unit.id) emit(play, { type: 'freed', unit: other.id, cause: 'parted' });
      emit(play, { type: 'spareLanded', unit: unit.id, spec, square });
    },
  },
};
