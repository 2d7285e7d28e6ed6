import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { distance, HEADINGS, neighbours, type Square } from '../../core/square';
import { groundIn } from '../board/ground';
import type { Ground } from '../model/battle';
import { isStanding, type Unit } from '../model/unit';
import { type Aiming, callOrder, orderRefusal, rangeRefusal, roomRefusal } from '../orders/call';
import { isLine, shapeOf } from '../orders/shapes';
import type { Order } from '../pack/catalogue';
import { itemOf } from '../pack/lookup';
import { boardIn, emit, type Scene } from '../scene';
import { seatFor } from '../unit/systems';
import { type ActionRules, plainOffer } from './types';

const aimings = (squares: readonly Square[], order: Order): Aiming[] =>
  squares.flatMap((square) => HEADINGS.slice(0, isLine(order) ? 4 : 1).map((heading) => ({ square, heading })));

/** What needs room is tried ever further from the mech, and anything else on each mech. */
function likelySquares(scene: Scene, unit: Unit, order: Order): Square[] {
  if (order.effect !== 'cover' && order.effect !== 'turret')
    return scene.state.units.filter(isStanding).map(({ square }) => square);
  const isLegal = (square: Square): boolean =>
    aimings([square], order).some((aim) => !orderRefusal(scene, unit, order, aim));
  const near = neighbours(unit.square);
  return near.some(isLegal)
    ? [...near]
    : boardIn(scene).squares.filter((each) => distance(each, unit.square) <= order.range);
}

const besideRefusal = (unit: Unit, square: Square): Refusal | null =>
  unit.jumping !== null || distance(unit.square, square) > 1
    ? refuse('notAdjacent', 'T20', 'The mech must stand next to it.')
    : null;

const coverAt = (scene: Scene, square: Square): Ground['covers'][number] | undefined =>
  groundIn(scene).covers.find(({ squares }) => squares.includes(square));

const carried = ({ pack }: Scene, unit: Unit): Order => itemOf(pack, 'orders', present(unit.carrying, 'Movable Cover'));

const firesBeside = (scene: Scene, unit: Unit): Square[] =>
  groundIn(scene)
    .fires.map(({ square }) => square)
    .filter((square) => distance(square, unit.square) <= 1);

export const ORDER_ACTIONS: ActionRules<'callOrder' | 'manTurret' | 'pickUpCover' | 'putDownCover' | 'putOutFire'> = {
  callOrder: {
    rule: 'T19',
    offers: ({ pack }, unit, seat) =>
      seat === seatFor(unit, 'operator')
        ? [...new Set(unit.orders)].map((item) => ({ item, speed: itemOf(pack, 'orders', item).speed, heat: 0 }))
        : [],
    aims(scene, unit, id) {
      const order = itemOf(scene.pack, 'orders', id);
      return aimings(likelySquares(scene, unit, order), order).map((aim) => ({ type: 'callOrder', order: id, ...aim }));
    },
    refusal: (scene, unit, _, action) => orderRefusal(scene, unit, itemOf(scene.pack, 'orders', action.order), action),
    perform: (play, unit, _, action) => callOrder(play, unit, itemOf(play.pack, 'orders', action.order), action),
  },
  manTurret: {
    rule: 'T20',
    offers: (scene, _, seat) => plainOffer(seat === 'pilot' && groundIn(scene).turrets.length > 0, 'swift'),
    aims: (scene) => groundIn(scene).turrets.map(({ square }) => ({ type: 'manTurret', square })),
    refusal(scene, unit, _, { square }) {
      if (!groundIn(scene).turrets.some((turret) => turret.square === square))
        return refuse('noTurret', 'T20', 'There is no turret there.');
      if (scene.state.units.some(({ turret }) => turret === square))
        return refuse('manned', 'T20', 'That turret is already manned.');
      return besideRefusal(unit, square);
    },
    perform: (play, unit, _, { square }) => emit(play, { type: 'turretManned', unit: unit.id, square }),
  },
  pickUpCover: {
    rule: 'T20',
    offers: (scene, unit, seat) =>
      plainOffer(seat === 'pilot' && unit.carrying === null && groundIn(scene).covers.length > 0, 'swift'),
    aims: (scene) =>
      groundIn(scene).covers.flatMap(({ squares }) => squares.map((square) => ({ type: 'pickUpCover', square }))),
    refusal: (scene, unit, _, { square }) =>
      coverAt(scene, square)
        ? besideRefusal(unit, square)
        : refuse('noCover', 'T20', 'There is no Movable Cover there.'),
    perform: (play, unit, _, { square }) =>
      emit(play, { type: 'coverLifted', unit: unit.id, ...present(coverAt(play, square), 'Movable Cover') }),
  },
  putDownCover: {
    rule: 'T20',
    offers: (_, unit, seat) => plainOffer(seat === 'pilot' && unit.carrying !== null, 'swift'),
    aims: (scene, unit) =>
      aimings(neighbours(unit.square), carried(scene, unit)).map((aim) => ({ type: 'putDownCover', ...aim })),
    refusal: (scene, unit, _, action) =>
      besideRefusal(unit, action.square) ??
      rangeRefusal(scene, unit, action.square, 1, 'T20') ??
      roomRefusal(scene, carried(scene, unit), action),
    perform(play, unit, _, { square, heading }) {
      const order = carried(play, unit);
      const squares = shapeOf(boardIn(play), order, square, heading);
      emit(play, { type: 'coverPlaced', order: order.id, squares, unit: unit.id });
    },
  },
  putOutFire: {
    rule: 'T20',
    offers: (scene, _, seat) => plainOffer(seat === 'pilot' && groundIn(scene).fires.length > 0, 'normal'),
    aims: () => [{ type: 'putOutFire' }],
    refusal: (scene, unit) =>
      unit.jumping !== null || firesBeside(scene, unit).length === 0
        ? refuse('noFire', 'T20', 'The mech must stand in or next to a fire.')
        : null,
    perform: (play, unit) => emit(play, { type: 'firePutOut', unit: unit.id, squares: firesBeside(play, unit) }),
  },
};
