import { present } from '../../core/inconsistency';
import { refuse } from '../../core/refusal';
import { makeAttack } from '../attack/resolve';
import { targetRefusal, targetsFor } from '../attack/targeting';
import type { Unit } from '../model/unit';
import type { Seat } from '../pack/terms';
import { emit, type Scene } from '../scene';
import { type Arm, armOf, armsOf } from '../unit/systems';
import { type ActionRules, plainOffer } from './types';

const offeredArm = (scene: Scene, unit: Unit, seat: Seat, weapon: string): Arm =>
  present(armOf(scene, unit, seat, weapon), 'weapon');

export const ATTACK_ACTIONS: ActionRules<'attack' | 'aim' | 'overwatch'> = {
  attack: {
    rule: 'T13',
    offers: (scene, unit, seat) =>
      armsOf(scene, unit, seat).map(({ weapon: { id, speed, heat } }) => ({ item: id, speed, heat })),
    aims: (scene, unit, weapon) => targetsFor(scene, unit).map((target) => ({ type: 'attack', weapon, target })),
    refusal: (scene, unit, seat, { weapon, target }) =>
      targetRefusal(scene, unit, offeredArm(scene, unit, seat, weapon), target),
    perform: (play, unit, seat, { weapon, target }) =>
      makeAttack(play, unit, seat, offeredArm(play, unit, seat, weapon), target, false),
  },
  aim: {
    rule: 'T14',
    offers: () => plainOffer(true, 'swift'),
    aims: () => [{ type: 'aim' }],
    refusal: (_, unit, seat) => (unit[seat].aiming ? refuse('aiming', 'T14', 'Aim does not stack.') : null),
    perform: (play, unit, seat) => emit(play, { type: 'aimed', unit: unit.id, seat }),
  },
  overwatch: {
    rule: 'T15',
    offers: (scene, unit, seat) =>
      armsOf(scene, unit, seat)
        .filter(({ weapon }) => weapon.speed !== 'slow')
        .map(({ weapon }) => ({ item: weapon.id, speed: 'normal', heat: 0 })),
    aims: (_, __, weapon) => [{ type: 'overwatch', weapon }],
    refusal: () => null,
    perform: (play, unit, seat, { weapon }) => emit(play, { type: 'overwatchSet', unit: unit.id, seat, weapon }),
  },
};
