import { faces } from '../../core/chances';
import { type Hex, neighbours } from '../../core/hex';
import { type Refusal, refuse } from '../../core/refusal';
import { putOut } from '../attack/aftermath';
import { claim, down } from '../attack/harm';
import { footprintOf } from '../board/footprint';
import { apart, groundSpot, roomFor, spotOf, unitsApart } from '../board/space';
import type { EventOf } from '../model/events';
import { unitOf } from '../model/state';
import type { UnitId } from '../model/terms';
import { isEmpty, isMech, isPresent, type Unit } from '../model/unit';
import { meetHazard } from '../movement/hazards';
import { emit, type Play, type Scene } from '../scene';
import { activeCharacter, turnIn } from '../turn/current';
import { changeHeat } from '../unit/heat';
import { boostOf, hasTrait } from '../unit/stats';
import { IN_THE_AIR } from './moves';
import { type ActionRules, plainOffer } from './types';

export const downedAllies = ({ state }: Scene, { side }: Unit): Unit[] =>
  state.units.filter((other) => other.side === side && isPresent(other) && other.downed);

export const patientRefusal = (scene: Scene, unit: Unit, patient: UnitId): Refusal | null =>
  downedAllies(scene, unit).some(({ id }) => id === patient)
    ? null
    : refuse('notDowned', 'O22', 'That is no Downed ally.');

/** O22. */
export function getUp(play: Play, by: Unit, patient: Unit): void {
  const damage = Math.max(0, patient.spec.hp - play.pack.numbers.downed.hp);
  emit(play, { type: 'helpedUp', unit: patient.id, by: by.id, damage });
}

function mountCost(scene: Scene, unit: Unit): number {
  const isFirst = !turnIn(scene).used.some((action) => action === 'mount' || action === 'dismount');
  return isFirst && hasTrait(scene, unit, 'quickRelease') ? 0 : scene.pack.numbers.costs.mount;
}

const mechsOnBoard = ({ state }: Scene): Unit[] => state.units.filter((unit) => isPresent(unit) && isMech(unit));

/** O30, O31. */
function climbRefusal(scene: Scene, unit: Unit, mech: Unit, rule: string): Refusal | null {
  if (mech.altitude > 0) return refuse('inTheAir', rule, 'That mech is in the air.');
  return unitsApart(scene, unit, mech) > 1 ? refuse('outOfRange', rule, 'The mech must be adjacent.') : null;
}

function board(play: Play, pilot: Unit, mech: Unit): void {
  emit(play, { type: 'mounted', unit: pilot.id, mech: mech.id });
  if (pilot.side !== mech.owner) claim(play, mech);
}

/** O31. What a face of the die comes to. */
function rodeoResult(scene: Scene, rider: Unit, face: number): 'won' | 'thrown' | 'killed' {
  const { wins, dies } = scene.pack.numbers.rodeo;
  const total = face + boostOf(scene, rider, 'rodeo');
  return total >= wins ? 'won' : total <= dies ? 'killed' : 'thrown';
}

/** O31. */
export const rodeoChance = (scene: Scene, rider: Unit, result: ReturnType<typeof rodeoResult>): number =>
  faces(6).filter((face) => rodeoResult(scene, rider, face) === result).length / 6;

const hexesAround = (unit: Unit): Hex[] =>
  [...new Set(footprintOf(unit).flatMap(neighbours))].filter((hex) => !footprintOf(unit).includes(hex));

export const FOOT_ACTIONS: ActionRules<'mount' | 'dismount' | 'rodeo' | 'helpUp'> = {
  mount: {
    rule: 'O30',
    offers: (scene, unit) => plainOffer(!isMech(unit), mountCost(scene, unit)),
    aims: (scene) =>
      mechsOnBoard(scene)
        .filter(isEmpty)
        .map(({ id }) => ({ type: 'mount', unit: id })),
    refusal(scene, unit, action) {
      const mech = mechsOnBoard(scene).find(({ id }) => id === action.unit);
      return mech && isEmpty(mech)
        ? climbRefusal(scene, unit, mech, 'O30')
        : refuse('notEmpty', 'O30', 'Only an empty mech can be mounted.');
    },
    perform: (play, unit, action) => board(play, unit, unitOf(play.state, action.unit)),
  },
  dismount: {
    rule: 'O30',
    offers: (scene, unit) => plainOffer(unit.spec.kind === 'mech', mountCost(scene, unit)),
    aims: (_, unit) => hexesAround(unit).map((hex) => ({ type: 'dismount', hex })),
    refusal(scene, unit, { hex }) {
      if (unit.altitude > 0) return IN_THE_AIR;
      return roomFor(scene, activeCharacter(scene))(hex) && apart(spotOf(scene, unit), groundSpot(scene, hex)) <= 1
        ? null
        : refuse('noRoom', 'O30', 'The pilot must get out onto a free, adjacent hex.');
    },
    perform(play, unit, { hex }) {
      const pilot = activeCharacter(play);
      emit(play, { type: 'dismounted', unit: pilot.id, mech: unit.id, hex, cause: 'chosen' });
      meetHazard(play, pilot);
    },
  },
  rodeo: {
    rule: 'O31',
    offers: ({ pack }, unit) => plainOffer(!isMech(unit), pack.numbers.costs.rodeo),
    aims: (scene, unit) =>
      mechsOnBoard(scene)
        .filter((mech) => mech.side !== unit.side && !isEmpty(mech))
        .flatMap(({ id }) => (['enter', 'gut'] as const).map((intent) => ({ type: 'rodeo', unit: id, intent }))),
    refusal(scene, unit, action) {
      const mech = mechsOnBoard(scene).find(({ id }) => id === action.unit);
      if (!mech || mech.side === unit.side || isEmpty(mech))
        return refuse('notUnwilling', 'O31', 'A Rodeo needs an enemy mech that is not empty.');
      return (
        climbRefusal(scene, unit, mech, 'O31') ??
        (action.intent === 'enter' && mech.partner === null
          ? refuse('noCockpit', 'O31', 'A drone has no cockpit.')
          : null)
      );
    },
    perform(play, unit, action) {
      const mech = unitOf(play.state, action.unit);
      const face = play.dice.roll(6, 'rodeo');
      const outcome = rodeoResult(play, unit, face);
      const result: EventOf<'rodeoRolled'>['result'] = outcome === 'won' ? action.intent : outcome;
      emit(play, {
        type: 'rodeoRolled',
        unit: unit.id,
        mech: mech.id,
        face,
        bonus: boostOf(play, unit, 'rodeo'),
        result,
      });
      if (result === 'killed') emit(play, { type: 'died', unit: unit.id, by: mech.id, cause: 'rodeo' });
      else if (result === 'thrown') down(play, unit, mech.id);
      else if (result === 'gut') changeHeat(play, mech, play.pack.numbers.rodeo.heat, 'rodeo');
      else if (mech.partner !== null) {
        const pilot = unitOf(play.state, mech.partner);
        putOut(play, pilot, mech, 'rodeo');
        if (isPresent(pilot)) down(play, pilot, unit.id);
        board(play, unit, mech);
      }
    },
  },
  helpUp: {
    rule: 'O22',
    offers: (scene, unit) =>
      plainOffer(!isMech(unit) && downedAllies(scene, unit).length > 0, scene.pack.numbers.costs.helpUp),
    aims: (scene, unit) => downedAllies(scene, unit).map(({ id }) => ({ type: 'helpUp', unit: id })),
    refusal: (scene, unit, action) =>
      patientRefusal(scene, unit, action.unit) ??
      (unitsApart(scene, unit, unitOf(scene.state, action.unit)) > 1
        ? refuse('outOfRange', 'O22', 'They must be adjacent.')
        : null),
    perform: (play, unit, action) => getUp(play, unit, unitOf(play.state, action.unit)),
  },
};
