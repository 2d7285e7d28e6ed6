import { insist } from '../../../../engine/core/inconsistency';
import type { Square } from '../../../../engine/core/square';
import { BATTLE_EVENTS } from '../../../../engine/tandem/model/battleEvents';
import type { GameEvent } from '../../../../engine/tandem/model/events';
import { battleOf, unitOf } from '../../../../engine/tandem/model/state';
import type { Blow, Mark, Spec, Target, UnitId } from '../../../../engine/tandem/model/terms';
import type { CrewPlan } from '../../../../engine/tandem/pack/crewPlan';
import { indexOf } from '../../../../engine/tandem/pack/lookup';
import type { Seat } from '../../../../engine/tandem/pack/terms';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { checkEffect, checkItems, checkPlan, checkSpec, checkSquares, checkSystems } from './references';

/** Every field by which an event, or a part of one, names something else. A name means the same in all of them. */
interface Mentions
  extends
    Partial<Record<'unit' | 'by' | 'against', UnitId | null>>,
    Partial<Record<'square' | 'from' | 'at' | 'to', Square>>,
    Partial<Record<'squares' | 'route' | 'lasting' | 'smoke' | 'fire', Square[]>>,
    Partial<Record<'weapon' | 'module' | 'order' | 'system' | 'item' | 'map', string | null>>,
    Partial<Record<'orders' | 'loadout' | 'salvage' | 'stores' | 'harpooned', (string | null)[] | null>> {
  seat?: Seat;
  ranking?: UnitId[];
  spec?: Spec | null;
  specs?: Spec[];
  plan?: CrewPlan;
  plans?: CrewPlan[];
  target?: Target | boolean;
  blow?: Blow;
  mark?: Mark;
  declarations?: Mentions[];
  loadouts?: Mentions[];
  crates?: Mentions[];
}

const given = <T>(...values: (T | null | undefined)[]): T[] =>
  values.filter((value) => value !== null && value !== undefined);

function checkMentions(scene: Scene, of: Mentions): void {
  const { pack, state } = scene;
  for (const id of given(of.unit, of.by, of.against, ...(of.ranking ?? []))) unitOf(state, id);
  if (of.seat && typeof of.unit === 'number') {
    const { name, seats } = unitOf(state, of.unit).spec;
    insist(seats.includes(of.seat), `${name} has nobody in that seat`);
  }
  const squares = given<Square | Square[]>(
    of.square,
    of.from,
    of.at,
    of.to,
    of.squares,
    of.route,
    of.lasting,
    of.smoke,
    of.fire,
  ).flat();
  if (squares.length > 0) checkSquares(boardIn(scene), squares);
  checkItems(pack, 'maps', [of.map]);
  checkItems(pack, 'weapons', [of.weapon]);
  checkItems(pack, 'modules', [of.module]);
  checkItems(pack, 'orders', [of.order, ...given(of.orders, of.loadout).flat()]);
  const item = of.item && indexOf(pack).orders.has(of.item) ? null : of.item;
  checkSystems(pack, [item, of.system, ...given(of.salvage, of.stores, of.harpooned).flat()]);
  for (const spec of given(of.spec, ...(of.specs ?? []))) checkSpec(pack, spec);
  for (const plan of given(of.plan, ...(of.plans ?? []))) checkPlan(pack, plan);
  const parts = given<Mentions | boolean | Mentions[]>(
    of.target,
    of.blow,
    of.mark,
    of.declarations,
    of.loadouts,
    of.crates,
  );
  for (const part of parts.flat()) if (typeof part === 'object') checkMentions(scene, part);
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
  checkMentions(scene, event as Mentions);
  if ('check' in event) insist(event.check.stat !== null, 'a check has no stat');
  if ('sides' in event) {
    const faces = 'faces' in event ? event.faces : 'face' in event ? [event.face] : [];
    insist(
      faces.every((face) => face <= event.sides),
      `a d${event.sides} shows a face that it does not have`,
    );
  }
  if (event.type === 'mechReplaced' || event.type === 'spareLanded')
    insist(event.unit < state.crews.length, 'a mech is sent to a crew that does not exist');
  if (event.type === 'refitted') insist(event.plans.length === state.crews.length, 'a refit is for other crews');
  if (event.type === 'jumped') checkEffect(pack, 'modules', event.module, 'jump');
  if (event.type === 'droneSent') checkEffect(pack, 'orders', event.order, 'drone');
  if (event.type === 'coverPlaced' || event.type === 'coverLifted') checkEffect(pack, 'orders', event.order, 'cover');
  if (event.type === 'orderMarked') checkEffect(pack, 'orders', event.mark.order, 'strike', 'fire');
}
