import { insist } from '../../../../engine/core/inconsistency';
import type { Square } from '../../../../engine/core/square';
import { BATTLE_EVENTS } from '../../../../engine/tandem/model/battleEvents';
import type { GameEvent } from '../../../../engine/tandem/model/events';
import { battleOf, unitOf } from '../../../../engine/tandem/model/state';
import type { Actor, Spec, UnitId } from '../../../../engine/tandem/model/terms';
import type { CrewPlan } from '../../../../engine/tandem/pack/crewPlan';
import { indexOf } from '../../../../engine/tandem/pack/lookup';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { checkFaces } from '../../../../saves/dice';
import { checkEffect, checkItems, checkPlan, checkSpec, checkSquares, checkSystems } from './references';

const each =
  <V>(check: (scene: Scene, value: V) => void) =>
  (scene: Scene, values: readonly (V | null)[]): void => {
    for (const value of values) if (value !== null) check(scene, value);
  };

const unit = ({ state }: Scene, id: UnitId): void => void unitOf(state, id);
const squares = (scene: Scene, all: readonly Square[]): void => checkSquares(boardIn(scene), all);
const square = (scene: Scene, one: Square): void => squares(scene, [one]);
const system = ({ pack }: Scene, id: string): void => checkSystems(pack, [id]);
const order = ({ pack }: Scene, id: string): void => checkItems(pack, 'orders', [id]);
const spec = ({ pack }: Scene, value: Spec): void => checkSpec(pack, value);
const plan = ({ pack }: Scene, value: CrewPlan): void => checkPlan(pack, value);

/** How to check each field by which an event, or a part of one, names something. A name means the same in all of them. */
const FIELDS: Record<string, (scene: Scene, value: never) => void> = {
  unit,
  by: unit,
  against: unit,
  ranking: each(unit),
  square,
  from: square,
  at: square,
  to: square,
  squares,
  route: squares,
  lasting: squares,
  smoke: squares,
  fire: squares,
  map: ({ pack }, id: string) => checkItems(pack, 'maps', [id]),
  weapon: ({ pack }, id: string) => checkItems(pack, 'weapons', [id]),
  module: ({ pack }, id: string) => checkItems(pack, 'modules', [id]),
  item: (scene, id: string) => (indexOf(scene.pack).orders.has(id) ? order : system)(scene, id),
  order,
  orders: each(order),
  loadout: each(order),
  system,
  salvage: each(system),
  stores: each(system),
  harpooned: each(system),
  spec,
  specs: each(spec),
  plan,
  plans: each(plan),
  target: checkFields,
  blow: checkFields,
  mark: checkFields,
  declarations: each(checkFields),
  loadouts: each(checkFields),
  crates: each(checkFields),
};

function checkFields(scene: Scene, part: object | boolean): void {
  if (typeof part !== 'object') return;
  for (const [field, value] of Object.entries(part)) if (value !== null) FIELDS[field]?.(scene, value as never);
  if (!('seat' in part)) return;
  const actor = part as Actor;
  const { name, seats } = unitOf(scene.state, actor.unit).spec;
  insist(seats.includes(actor.seat), `${name} has nobody in that seat`);
}

const IN_BATTLE = new Set<string>([
  ...BATTLE_EVENTS.map(({ shape }) => shape.type.value),
  'unitArrived',
  'scored',
  'goalAdvanced',
]);

/** The log, the tray and the board draw on events, so all that one names must exist once it has happened. */
export function checkEvent(scene: Scene, event: GameEvent): void {
  const { pack, state } = scene;
  if (event.type === 'decided') return;
  if (IN_BATTLE.has(event.type)) battleOf(state);
  checkFields(scene, event);
  if ('check' in event) insist(event.check.stat !== null, 'a check has no stat');
  if ('sides' in event) checkFaces('faces' in event ? event.faces : 'face' in event ? [event.face] : [], event.sides);
  if (event.type === 'mechReplaced' || event.type === 'spareLanded')
    insist(event.unit < state.crews.length, 'a mech is sent to a crew that does not exist');
  if (event.type === 'refitted') insist(event.plans.length === state.crews.length, 'a refit is for other crews');
  if (event.type === 'jumped') checkEffect(pack, 'modules', event.module, 'jump');
  if (event.type === 'droneSent') checkEffect(pack, 'orders', event.order, 'drone');
  if (event.type === 'coverPlaced' || event.type === 'coverLifted') checkEffect(pack, 'orders', event.order, 'cover');
  if (event.type === 'orderMarked') checkEffect(pack, 'orders', event.mark.order, 'strike', 'fire');
}
