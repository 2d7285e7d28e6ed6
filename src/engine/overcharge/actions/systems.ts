import { distance } from '../../core/hex';
import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { gearRefusal } from '../attack/weapons';
import { roomFor, unitsApart } from '../board/space';
import { unitOf } from '../model/state';
import { isMech, isPresent, type Unit } from '../model/unit';
import { meetHazard } from '../movement/hazards';
import type { ActiveSystem, SystemOf } from '../pack/catalogue';
import { boardIn, emit, type Play, type Scene } from '../scene';
import { turnIn } from '../turn/current';
import { changeHeat } from '../unit/heat';
import { type Fitted, systemsOf } from '../unit/stats';
import { downedAllies, getUp, patientRefusal } from './onFoot';
import { techRefusal, useTech } from './tech';
import type { ActionRules, OwnOffer } from './types';

type Effect = ActiveSystem['effect'];

const ACTION_OF = { tech: 'tech', teleport: 'teleport', medical: 'treat' } as const;

/** O29. Only a mech uses a system or a directive. */
const activeOf = <E extends Effect>(scene: Scene, unit: Unit, effect: E): Fitted<SystemOf<E>>[] =>
  isMech(unit)
    ? systemsOf(scene, unit).filter((each): each is Fitted<SystemOf<E>> => each.system.effect === effect)
    : [];

const offersOf =
  (effect: Effect) =>
  (scene: Scene, unit: Unit): OwnOffer[] =>
    activeOf(scene, unit, effect).map(({ system }) => ({ item: system.id, ap: system.ap, heat: system.selfHeat ?? 0 }));

/** A system that has been offered. */
export const fittedSystem = <E extends Effect>(scene: Scene, unit: Unit, effect: E, id: string): Fitted<SystemOf<E>> =>
  present(
    activeOf(scene, unit, effect).find(({ system }: Fitted) => system.id === id),
    'system',
  );

function useRefusal(scene: Scene, { system, holder, slot }: Fitted<ActiveSystem>): Refusal | null {
  if (system.ap === 0 && turnIn(scene).used.includes(`${ACTION_OF[system.effect]} ${system.id}`))
    return refuse('once', 'O29', 'What costs no AP is used once a turn.');
  return gearRefusal(present(holder.gear[slot], 'gear'), system.limited);
}

function pay(play: Play, unit: Unit, { system, holder, slot }: Fitted<ActiveSystem>): void {
  if (system.limited)
    emit(play, { type: 'gearUsed', unit: holder.id, slot, spent: true, unloaded: false, thrownTo: null });
  changeHeat(play, unit, system.selfHeat ?? 0, 'self');
}

export const SYSTEM_ACTIONS: ActionRules<'tech' | 'teleport' | 'treat'> = {
  tech: {
    rule: 'O29',
    offers: offersOf('tech'),
    aims: ({ state }, _, system) =>
      state.units
        .filter((other) => isPresent(other) && isMech(other))
        .map(({ id }) => ({ type: 'tech', system, unit: id })),
    refusal(scene, unit, action) {
      const fitted = fittedSystem(scene, unit, 'tech', action.system);
      return useRefusal(scene, fitted) ?? techRefusal(scene, unit, fitted.system, scene.state.units[action.unit]);
    },
    perform(play, unit, action) {
      const fitted = fittedSystem(play, unit, 'tech', action.system);
      pay(play, unit, fitted);
      useTech(play, unit, fitted.system, unitOf(play.state, action.unit));
    },
  },
  teleport: {
    rule: 'O18',
    offers: offersOf('teleport'),
    aims(scene, unit, system) {
      const { range } = fittedSystem(scene, unit, 'teleport', system).system;
      const near = boardIn(scene).hexes.filter((hex) => hex !== unit.hex && distance(unit.hex, hex) <= range);
      return near.map((hex) => ({ type: 'teleport', system, hex }));
    },
    refusal(scene, unit, { system, hex }) {
      const fitted = fittedSystem(scene, unit, 'teleport', system);
      const { range } = fitted.system;
      const isNear = hex !== unit.hex && distance(unit.hex, hex) <= range;
      return (
        useRefusal(scene, fitted) ??
        (isNear ? null : refuse('outOfRange', 'O18', `It teleports to another hex within ${range}.`)) ??
        (roomFor(scene, unit)(hex) ? null : refuse('noRoom', 'O6', 'It must arrive on a free footprint.'))
      );
    },
    perform(play, unit, { system, hex }) {
      pay(play, unit, fittedSystem(play, unit, 'teleport', system));
      emit(play, { type: 'teleported', unit: unit.id, from: unit.hex, hex });
      meetHazard(play, unit);
    },
  },
  treat: {
    rule: 'O22',
    offers: offersOf('medical'),
    aims: (scene, unit, system) => downedAllies(scene, unit).map(({ id }) => ({ type: 'treat', system, unit: id })),
    refusal(scene, unit, action) {
      const fitted = fittedSystem(scene, unit, 'medical', action.system);
      const { range } = fitted.system;
      const refusal = useRefusal(scene, fitted) ?? patientRefusal(scene, unit, action.unit);
      if (refusal) return refusal;
      const isFar = unitsApart(scene, unit, unitOf(scene.state, action.unit)) > range;
      return isFar ? refuse('outOfRange', 'O22', `It reaches the Downed within ${range}.`) : null;
    },
    perform(play, unit, action) {
      pay(play, unit, fittedSystem(play, unit, 'medical', action.system));
      getUp(play, unit, unitOf(play.state, action.unit));
    },
  },
};
