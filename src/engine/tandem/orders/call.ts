import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { distance, type Heading, type Square } from '../../core/square';
import { strikeArea } from '../attack/damage';
import { dropCamouflage } from '../attack/resolve';
import { groundIn, isFree, unitAt } from '../board/ground';
import { isOnMap } from '../board/map';
import { battleOf, unitOf } from '../model/state';
import type { Mark } from '../model/terms';
import type { Unit } from '../model/unit';
import type { Order } from '../pack/catalogue';
import { itemOf } from '../pack/lookup';
import { boardIn, emit, type Play, type Scene } from '../scene';
import { rollRepair } from '../unit/repair';
import { lightFire } from './fire';
import { isLine, shapeOf } from './shapes';

export interface Aiming {
  square: Square;
  heading: Heading;
}

/** T30. The round at the end of whose Normal turns an Order would land if it were called now, or null for at once. */
export function landingRound({ pack: { options }, state }: Scene, { effect }: Order): number | null {
  const marked = state.mode === 'duel' ? options.markedInDuels : options.markedInCareers;
  return marked && (effect === 'strike' || effect === 'fire') ? battleOf(state).round + 1 : null;
}

/** T20. Movable Cover and a turret need all their squares clear, and may not shut off what a battle is fought over. */
export function roomRefusal(scene: Scene, order: Order, { square, heading }: Aiming): Refusal | null {
  const board = boardIn(scene);
  const squares = shapeOf(board, order, square, heading);
  if (
    squares.length < (isLine(order) ? order.length * order.width : 1) ||
    !squares.every((each) => isFree(scene, each))
  )
    return refuse('noRoom', 'T20', 'Every square of it must be free ground.');
  const isPrize = (each: Square): boolean =>
    board.beacon.includes(each) ||
    board.exits.includes(each) ||
    groundIn(scene).crates.some((crate) => crate.square === each);
  return squares.some(isPrize) ? refuse('onPrize', 'T20', 'It cannot stand on the beacon, an exit or a crate.') : null;
}

export function rangeRefusal(scene: Scene, unit: Unit, square: Square, range: number, rule: string): Refusal | null {
  if (!isOnMap(boardIn(scene), square)) return refuse('offMap', 'T3', 'That square is not on the map.');
  return distance(unit.square, square) > range
    ? refuse('outOfRange', rule, `That square is more than ${range} away from the mech.`)
    : null;
}

export function orderRefusal(scene: Scene, unit: Unit, order: Order, aiming: Aiming): Refusal | null {
  const { square, heading } = aiming;
  if ((landingRound(scene, order) ?? 0) > battleOf(scene.state).rounds)
    return refuse('tooLate', 'T30', 'It would land after the last round.');
  const tooFar = rangeRefusal(scene, unit, square, order.range, 'T19');
  if (tooFar) return tooFar;
  if (order.effect === 'cover' || order.effect === 'turret') return roomRefusal(scene, order, aiming);
  if (order.effect !== 'drone') {
    const isEmpty = shapeOf(boardIn(scene), order, square, heading).length === 0;
    return isEmpty ? refuse('onlyWall', 'T19', 'It would cover nothing but wall.') : null;
  }
  const mech = unitAt(scene.state, square);
  if (mech?.side !== unit.side)
    return refuse('noMech', 'T20', 'A Repair Drone must be sent to a mech of your own side.');
  return mech.drone === null ? null : refuse('hasDrone', 'T20', 'That mech already has a Repair Drone.');
}

/** T20. At once, and as each round begins. */
export function droneRepair(play: Play, unit: Unit): void {
  const order = unit.drone === null ? null : itemOf(play.pack, 'orders', unit.drone);
  if (order?.effect === 'drone') rollRepair(play, unit, { restore: 'metal', cause: 'drone' }, order.dice);
}

function takeEffect(play: Play, caller: Unit, order: Order, squares: Square[]): void {
  const square = present(squares[0], 'square');
  switch (order.effect) {
    case 'strike':
      return strikeArea(play, squares, order.dice, { cause: 'order', by: caller.id, item: order.id });
    case 'fire':
      return lightFire(play, squares);
    case 'smoke':
      return emit(play, { type: 'smokeLaid', squares, until: battleOf(play.state).round + order.rounds });
    case 'cover':
      return emit(play, { type: 'coverPlaced', order: order.id, squares, unit: null });
    case 'turret':
      return emit(play, { type: 'turretPlaced', square, side: caller.side, weapon: order.weapon });
    case 'drone': {
      const mech = present(unitAt(play.state, square), 'mech');
      emit(play, { type: 'droneSent', unit: mech.id, order: order.id });
      return droneRepair(play, mech);
    }
  }
}

export function callOrder(play: Play, unit: Unit, order: Order, { square, heading }: Aiming): void {
  const squares = shapeOf(boardIn(play), order, square, heading);
  const round = landingRound(play, order);
  emit(play, { type: 'orderCalled', unit: unit.id, order: order.id, squares });
  dropCamouflage(play, unit);
  if (round === null) takeEffect(play, unit, order, squares);
  else emit(play, { type: 'orderMarked', mark: { order: order.id, by: unit.id, side: unit.side, squares, round } });
}

/** T30. Even if its caller has fallen. */
export function landMark(play: Play, mark: Mark): void {
  emit(play, { type: 'markLanded', mark });
  takeEffect(play, unitOf(play.state, mark.by), itemOf(play.pack, 'orders', mark.order), mark.squares);
}
