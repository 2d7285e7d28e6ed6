import { present } from '../../core/inconsistency';
import { refuse } from '../../core/refusal';
import { strikeArea } from '../attack/damage';
import { destroy } from '../attack/destruction';
import { enemiesOf } from '../attack/targeting';
import type { Unit } from '../model/unit';
import { canGoOn } from '../movement/watch';
import { rangeRefusal } from '../orders/call';
import { lightFire } from '../orders/fire';
import { circleOn } from '../orders/shapes';
import type { Module, ModuleOf } from '../pack/catalogue';
import type { Seat } from '../pack/terms';
import { boardIn, emit, type Scene } from '../scene';
import { spendHeat } from '../unit/heat';
import { releaseParted } from '../unit/holds';
import { modulesOf, seatFor } from '../unit/systems';
import { type ActionRules, type Offer, plainOffer } from './types';

const offersOf =
  (effect: 'selfDestruct' | 'firebomb' | 'jump', owner: Seat) =>
  ({ pack }: Scene, unit: Unit, seat: Seat): Omit<Offer, 'type'>[] =>
    seat === seatFor(unit, owner)
      ? modulesOf(pack, unit, effect).map((each) => ({
          item: each.id,
          speed: each.speed,
          heat: 'heat' in each ? each.heat : 0,
        }))
      : [];

const fitted = <E extends Module['effect']>({ pack }: Scene, unit: Unit, effect: E, id: string): ModuleOf<E> =>
  present(
    modulesOf(pack, unit, effect).find((module: Module) => module.id === id),
    'module',
  );

export const MODULE_ACTIONS: ActionRules<'selfDestruct' | 'firebomb' | 'jump' | 'removeHarpoon'> = {
  selfDestruct: {
    rule: 'T24',
    offers: offersOf('selfDestruct', 'pilot'),
    aims: (_, __, module) => [{ type: 'selfDestruct', module }],
    refusal: () => null,
    perform(play, unit, _, { module }) {
      const { dice, radius } = fitted(play, unit, 'selfDestruct', module);
      const squares = circleOn(boardIn(play), unit.square, radius);
      emit(play, { type: 'blast', unit: unit.id, module, squares });
      destroy(play, unit, unit.id, false);
      strikeArea(play, squares, dice, { cause: 'selfDestruct', by: unit.id, item: module });
    },
  },
  firebomb: {
    rule: 'T24',
    offers: offersOf('firebomb', 'operator'),
    aims: (scene, unit, module) =>
      [...enemiesOf(scene, unit), unit].map(({ square }) => ({ type: 'firebomb', module, square })),
    refusal(scene, unit, _, { module, square }) {
      const { range, radius } = fitted(scene, unit, 'firebomb', module);
      const isEmpty = circleOn(boardIn(scene), square, radius).length === 0;
      return (
        rangeRefusal(scene, unit, square, range, 'T24') ??
        (isEmpty ? refuse('onlyWall', 'T24', 'It would cover nothing but wall.') : null)
      );
    },
    perform(play, unit, _, { module, square }) {
      const { heat, radius } = fitted(play, unit, 'firebomb', module);
      const squares = circleOn(boardIn(play), square, radius);
      spendHeat(play, unit, heat, 'module');
      emit(play, { type: 'blast', unit: unit.id, module, squares });
      lightFire(play, squares);
    },
  },
  jump: {
    rule: 'T29',
    offers: offersOf('jump', 'operator'),
    aims: (_, __, module) => [{ type: 'jump', module }],
    refusal(_, unit) {
      if (unit.jumping !== null) return refuse('inTheAir', 'T29', 'The mech is already in the air.');
      return canGoOn(unit) ? null : refuse('grounded', 'T29', 'A mech that is prone or held cannot leap.');
    },
    perform(play, unit, _, { module }) {
      spendHeat(play, unit, fitted(play, unit, 'jump', module).heat, 'module');
      emit(play, { type: 'jumped', unit: unit.id, module });
      releaseParted(play);
    },
  },
  removeHarpoon: {
    rule: 'T29',
    offers: (_, unit, seat) => plainOffer(seat === 'pilot' && unit.harpoons.length > 0, 'normal'),
    aims: () => [{ type: 'removeHarpoon' }],
    refusal: () => null,
    perform: (play, unit) => emit(play, { type: 'enabled', unit: unit.id, cause: 'removed' }),
  },
};
