import { assemble } from '../../ironsprue/build/assemble';
import type { Location } from '../../ironsprue/pack/build';
import { durabilityLeft, kitOf } from '../company/stats';
import { markOf, pilotsWho } from '../model/lookup';
import type { Pilot, PilotId } from '../model/terms';
import type { Condition } from '../operation/conditions';
import type { Next } from '../operation/operation';
import { heldNow } from '../reserves/held';
import type { Scene } from '../scene';
import { operationIn } from './places';

const partsOf = (part: Location | 'arm'): Location[] => (part === 'arm' ? ['rightArm', 'leftArm'] : [part]);

/** The pilots that a condition is true of, if it is about pilots. */
function pilotsMeeting({ pack, state }: Scene, condition: Condition): PilotId[] {
  const stands = ({ status }: Pilot): boolean => status === 'standing';
  return pilotsWho(state, (pilot) => {
    if (condition.kind === 'kit') return stands(pilot) && kitOf(pilot.loadout).includes(condition.kit);
    if (condition.kind === 'background') return stands(pilot) && pilot.background === condition.background;
    if (condition.kind === 'broken')
      return partsOf(condition.part).some((part) => durabilityLeft(pack, pilot, part) === 0);
    if (condition.kind === 'mechsLost') return pilot.wrecked;
    return condition.kind === 'pilotsDown' && !stands(pilot);
  });
}

function isMaimed(scene: Scene, id: string, part: Location | 'arm'): boolean {
  const left = scene.state.others.find(([mech]) => mech === id)?.[1];
  const mech = operationIn(scene).mechs.find((each) => each.id === id);
  if (!left || !mech) return false;
  if (part === 'core') return left.fate !== 'standing';
  const { parts } = assemble(scene.pack.table, mech.build);
  return partsOf(part).some((each) => (left.wear.damage[each] ?? 0) >= parts[each].durability);
}

function isSo(scene: Scene, condition: Condition): boolean {
  const { state } = scene;
  switch (condition.kind) {
    case 'mark':
      return markOf(state, condition.mark) >= condition.least;
    case 'reserve':
      return heldNow(state).some(({ reserve }) => reserve === condition.reserve);
    case 'kit':
    case 'background':
    case 'broken':
      return pilotsMeeting(scene, condition).length > 0;
    case 'mechsLost':
    case 'pilotsDown':
      return pilotsMeeting(scene, condition).length >= condition.least;
    case 'deaths':
      return state.fallen.length >= condition.least;
    case 'destroyed':
      return isMaimed(scene, condition.mech, 'core');
    case 'maimed':
      return isMaimed(scene, condition.mech, condition.part);
    case 'battleWon':
      return state.battles.findLast(({ id }) => id === condition.battle)?.won ?? false;
    case 'missionWon':
      return state.missions.findLast(({ id }) => id === condition.mission)?.won ?? false;
  }
}

export const holds = (scene: Scene, condition: Condition): boolean =>
  isSo(scene, condition) !== (condition.not ?? false);

export const allHold = (scene: Scene, conditions: readonly Condition[]): boolean =>
  conditions.every((condition) => holds(scene, condition));

/** The first pilot that these conditions speak of. */
export const pilotMeant = (scene: Scene, conditions: readonly Condition[]): PilotId | undefined =>
  conditions.flatMap((condition) => (condition.not ? [] : pilotsMeeting(scene, condition)))[0];

/** Where it leads as things stand. */
export const destination = (scene: Scene, next: Next | undefined): string | undefined =>
  typeof next === 'object' ? next.find((branch) => allHold(scene, branch.if))?.to : next;
