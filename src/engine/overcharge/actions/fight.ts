import { DIRECTIONS } from '../../core/hex';
import { present } from '../../core/inconsistency';
import { refuse } from '../../core/refusal';
import { type AttackPlan, planAttack } from '../attack/plan';
import { makeAttack } from '../attack/resolve';
import { aimRefusal } from '../attack/targeting';
import { type Arm, armOf, armRefusal, armsOf, needsRoom } from '../attack/weapons';
import { footprintOf } from '../board/footprint';
import { apart, groundSpot, spotOf } from '../board/space';
import type { CommandOf } from '../model/commands';
import type { Aim } from '../model/terms';
import { isPresent, type Unit } from '../model/unit';
import type { Weapon } from '../pack/catalogue';
import { emit, type Scene } from '../scene';
import { isEngaged } from '../unit/engagement';
import { type ActionRules, plainOffer } from './types';

const offeredArm = ({ pack }: Scene, unit: Unit, weapon: string): Arm => present(armOf(pack, unit, weapon), 'weapon');

/** The plan of a legal Fight, for its odds. */
export const planFight = (scene: Scene, unit: Unit, fight: CommandOf<'fight'>): AttackPlan =>
  planAttack(scene, unit, offeredArm(scene, unit, fight.weapon), fight);

/** At each enemy, or for an area from each hex that an enemy fills. */
function aimsFor(scene: Scene, unit: Unit, { area }: Weapon): Aim[] {
  const enemies = scene.state.units.filter((other) => other.side !== unit.side && isPresent(other));
  if (area === 'single') return enemies.map(({ id }) => ({ kind: 'unit', unit: id }));
  const directions = area === 'blast' ? [0] : [...DIRECTIONS.keys()];
  return [...enemies, unit]
    .flatMap(footprintOf)
    .flatMap((hex) => directions.map((direction): Aim => ({ kind: 'area', hex, direction })));
}

export const FIGHT_ACTIONS: ActionRules<'fight' | 'pickUp'> = {
  fight: {
    rule: 'O12',
    offers: ({ pack }, unit) =>
      armsOf(pack, unit).map(({ weapon }) => ({ item: weapon.id, ap: weapon.size, heat: weapon.selfHeat ?? 0 })),
    aims(scene, unit, id) {
      const { weapon } = offeredArm(scene, unit, id);
      const throws = weapon.thrown ? [false, true] : [false];
      const knocks = weapon.melee && weapon.knockback ? [true, false] : [true];
      return aimsFor(scene, unit, weapon).flatMap((aim) =>
        throws.flatMap((thrown) =>
          knocks.map((knockback) => ({ type: 'fight' as const, weapon: id, aim, thrown, knockback })),
        ),
      );
    },
    refusal(scene, unit, { weapon: id, aim, thrown }) {
      const arm = offeredArm(scene, unit, id);
      const { weapon } = arm;
      const isBarred = needsRoom(weapon, thrown) && isEngaged(scene, unit);
      return (
        armRefusal(unit, arm) ??
        (isBarred
          ? refuse('engaged', 'O18', 'While Engaged, it cannot Fight with a ranged weapon over size 1.')
          : null) ??
        aimRefusal(scene, unit, weapon, aim, thrown)
      );
    },
    perform: (play, unit, fight) => makeAttack(play, unit, planFight(play, unit, fight)),
  },
  pickUp: {
    rule: 'O16',
    offers: (_, { gear }) =>
      plainOffer(
        gear.some(({ thrownTo }) => thrownTo !== null),
        0,
      ),
    aims: (_, { gear }) =>
      gear.flatMap(({ thrownTo }, slot) => (thrownTo === null ? [] : [{ type: 'pickUp' as const, slot }])),
    refusal(scene, unit, { slot }) {
      const hex = unit.gear[slot]?.thrownTo ?? null;
      if (hex === null) return refuse('notThrown', 'O16', 'That has not been thrown.');
      return apart(spotOf(scene, unit), groundSpot(scene, hex)) > 1
        ? refuse('tooFar', 'O16', 'A thrown weapon is picked up from its hex or the next.')
        : null;
    },
    perform: (play, unit, { slot }) => emit(play, { type: 'pickedUp', unit: unit.id, slot }),
  },
};
