import { refuse } from '../../core/refusal';
import { isMech } from '../model/unit';
import { emit } from '../scene';
import { turnIn } from '../turn/current';
import { changeHeat } from '../unit/heat';
import { shutDown } from '../unit/shutDown';
import { boostOf } from '../unit/stats';
import { type ActionRules, plainOffer } from './types';

type MechAction = 'brace' | 'disengage' | 'overcharge' | 'shutDown' | 'bootUp' | 'reload' | 'endEffect' | 'cool';

export const MECH_ACTIONS: ActionRules<MechAction> = {
  brace: {
    rule: 'O24',
    offers: ({ pack }, unit) => plainOffer(isMech(unit), pack.numbers.costs.brace),
    aims: () => [{ type: 'brace' }],
    refusal: (_, unit) => (unit.braced > 0 ? refuse('braced', 'O24', 'The mech is already Braced.') : null),
    perform(play, unit) {
      emit(play, {
        type: 'braced',
        unit: unit.id,
        amount: play.pack.numbers.actions.brace + boostOf(play, unit, 'brace'),
      });
    },
  },
  disengage: {
    rule: 'O25',
    offers: ({ pack }, unit) => plainOffer(isMech(unit), pack.numbers.costs.disengage),
    aims: () => [{ type: 'disengage' }],
    refusal: (scene) =>
      turnIn(scene).disengaged ? refuse('disengaged', 'O25', 'The mech has already Disengaged.') : null,
    perform: (play, unit) => emit(play, { type: 'disengaged', unit: unit.id }),
  },
  overcharge: {
    rule: 'O26',
    offers: ({ pack }, unit) => plainOffer(isMech(unit), 0, pack.numbers.actions.overchargeHeat),
    aims: () => [{ type: 'overcharge' }],
    refusal: (scene) =>
      turnIn(scene).used.includes('overcharge') ? refuse('once', 'O26', 'Overcharge is taken once a turn.') : null,
    perform(play, unit) {
      const { overchargeAp, overchargeHeat } = play.pack.numbers.actions;
      emit(play, { type: 'overcharged', unit: unit.id, ap: overchargeAp });
      changeHeat(play, unit, overchargeHeat, 'overcharge');
    },
  },
  shutDown: {
    rule: 'O27',
    offers: ({ pack }, unit) => plainOffer(isMech(unit) && !unit.shutDown, pack.numbers.costs.shutDown),
    aims: () => [{ type: 'shutDown' }],
    refusal: () => null,
    perform: shutDown,
  },
  bootUp: {
    rule: 'O27',
    offers: ({ pack }, unit) => plainOffer(unit.shutDown, pack.numbers.costs.bootUp),
    aims: () => [{ type: 'bootUp' }],
    refusal: () => null,
    perform: (play, unit) => emit(play, { type: 'bootedUp', unit: unit.id }),
  },
  reload: {
    rule: 'O28',
    offers: ({ pack }, unit) =>
      plainOffer(
        unit.gear.some(({ unloaded, destroyed }) => unloaded && !destroyed),
        pack.numbers.costs.reload,
      ),
    aims: () => [{ type: 'reload' }],
    refusal: () => null,
    perform: (play, unit) => emit(play, { type: 'reloaded', unit: unit.id }),
  },
  endEffect: {
    rule: 'O28',
    offers: ({ pack }, unit) => plainOffer(unit.effects.length > 0, pack.numbers.costs.endEffect),
    aims: (_, unit) => unit.effects.map(({ kind }) => ({ type: 'endEffect', effect: kind })),
    refusal: (_, unit, { effect }) =>
      unit.effects.some(({ kind }) => kind === effect)
        ? null
        : refuse('noEffect', 'O28', 'The mech is under no such effect.'),
    perform: (play, unit, { effect }) => emit(play, { type: 'effectEnded', unit: unit.id, effect, cause: 'stabilize' }),
  },
  cool: {
    rule: 'O28',
    offers: ({ pack }, unit) => plainOffer(isMech(unit), pack.numbers.costs.cool),
    aims: () => [{ type: 'cool' }],
    refusal: (_, unit) => (unit.heat === 0 ? refuse('noHeat', 'O28', 'The mech has no Heat to remove.') : null),
    perform: (play, unit) =>
      changeHeat(play, unit, -play.pack.numbers.actions.cooling - boostOf(play, unit, 'cooling'), 'stabilize'),
  },
};
