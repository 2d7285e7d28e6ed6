import type { Hex } from '../../../../engine/core/hex';
import { insist, present } from '../../../../engine/core/inconsistency';
import type { Thing } from '../../../../engine/overcharge/board/mapSchema';
import { BATTLE_EVENTS } from '../../../../engine/overcharge/model/battleEvents';
import type { GameEvent } from '../../../../engine/overcharge/model/events';
import { battleOf, unitOf } from '../../../../engine/overcharge/model/state';
import type { Spec, UnitId } from '../../../../engine/overcharge/model/terms';
import { itemOf, systemIn } from '../../../../engine/overcharge/pack/lookup';
import type { Build } from '../../../../engine/overcharge/pack/squad';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import { checkFaces } from '../../../../saves/dice';
import { checkBuild, checkGear, checkHexes, checkMap, checkSpec } from './references';

/** Some fields hold a unit in one event, and several, or the spec of a new one, in another. */
function units(scene: Scene, value: UnitId | UnitId[] | Spec): void {
  if (typeof value === 'number') unitOf(scene.state, value);
  else if (Array.isArray(value)) for (const id of value) unitOf(scene.state, id);
  else checkSpec(scene.pack, value);
}

/** A fall's `hexes` are a count. */
const hexes = (scene: Scene, all: Hex[] | number): void => checkHexes(boardIn(scene), Array.isArray(all) ? all : []);
const hex = (scene: Scene, one: Hex): void => hexes(scene, [one]);

/** How to check each field by which an event names something. */
const FIELDS: Record<string, (scene: Scene, value: never) => void> = {
  unit: units,
  by: units,
  mech: units,
  pilot: units,
  spec: units,
  character: units,
  target: units,
  targets: units,
  lost: units,
  hex,
  from: hex,
  at: hex,
  thrownTo: hex,
  hexes,
  route: hexes,
  map: ({ pack }, id: string) => checkMap(pack, id),
  battles: ({ pack }, ids: string[]) => ids.forEach((id) => itemOf(pack, 'battles', id)),
  build: ({ pack }, build: Build) => checkBuild(pack, build),
  weapon: ({ pack }, id: string) => itemOf(pack, 'weapons', id),
  item: ({ pack }, id: string) => checkGear(pack, [id]),
  system: ({ pack }, id: string) =>
    insist(systemIn(pack, id)?.effect === 'tech', `the rules pack has no tech action "${id}"`),
};

const THINGS: Partial<Record<GameEvent['type'], Thing['kind']>> = {
  doorMoved: 'door',
  terminalTaken: 'terminal',
  worksWrecked: 'works',
  cargoTaken: 'cargo',
};

const IN_BATTLE = new Set<string>([
  ...BATTLE_EVENTS.map(({ shape }) => shape.type.value),
  'deployed',
  'unitArrived',
  'scored',
]);

/** Each of these must come to pass in its proper part of a match, or the games could not be counted. */
function checkOrder({ state }: Scene, { type }: GameEvent): void {
  const { mode, decisions, players, phase, battle, members, units: all } = state;
  const isBeginning = type === 'duelBegan' || type === 'sortieBegan';
  insist(players.length > 0, 'the match never began');
  if (isBeginning || type === 'pilotJoined' || type === 'openerRolled')
    insist(decisions === 1 && !battle && !(isBeginning && all.length > 0), 'the match begins a second time');
  insist(phase !== 'over' || type === 'matchEnded' || type === 'reseeded', 'the match goes on after its result');
  if (IN_BATTLE.has(type))
    insist(phase === 'battle' && battleOf(state).stage !== 'over', 'play goes on outside a battle');
  if (type === 'duelEnded' || type === 'drydocked') insist(mode === 'duel', 'a sortie holds a duel');
  if (type === 'battleEnded' || type === 'rested') insist(mode === 'sortie', "a duel holds a sortie's battle");
  if (type === 'battleBegan') insist(members.length > 0, 'a battle begins with no squad');
}

/** The log, the tray and the board draw on events, so all that one names must exist once it has happened. */
export function checkEvent(scene: Scene, event: GameEvent): void {
  if (event.type === 'decided') return;
  checkOrder(scene, event);
  for (const [field, value] of Object.entries(event)) if (value !== null) FIELDS[field]?.(scene, value as never);
  if ('face' in event) checkFaces([event.face], 'sides' in event ? event.sides : 6);
  if ('faces' in event) checkFaces(event.faces, event.sides);
  if ('check' in event && event.check) checkFaces([event.check.face], 6);
  if ('thing' in event) {
    const { kind } = present(boardIn(scene).things[event.thing], 'such thing on the map');
    insist(kind === THINGS[event.type], `the ${kind} is used for something that it does not do`);
  }
  if (event.type === 'pilotJoined')
    insist(event.mech.kind === 'mech' && event.pilot.kind === 'pilot', 'a squad is not of pilots and their mechs');
  if (event.type === 'trauma')
    insist(
      unitOf(scene.state, event.unit).gear[event.slot]?.item === event.item,
      'trauma takes something that the mech does not carry',
    );
}
