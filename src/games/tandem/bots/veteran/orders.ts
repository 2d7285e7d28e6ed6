import { distance, NO_SQUARE, type Square } from '../../../../engine/core/square';
import { type Aiming, landingRound } from '../../../../engine/tandem/orders/call';
import { circleOn, shapeOf } from '../../../../engine/tandem/orders/shapes';
import type { Order } from '../../../../engine/tandem/pack/catalogue';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import { boardIn } from '../../../../engine/tandem/scene';
import { meanOf, orderWorth } from '../worth';
import { bestCircle, blastWorth, firePrizes, linesOver, prizesIn, strikePrizes } from './areas';
import { threatTo } from './danger';
import { lanesOf, smokeWorth } from './smoke';
import type { Stance, Thinkers } from './stance';
import { WEIGHTS } from './weights';
import { coverSites, type Site, turretSites } from './works';

function lineSites(
  { outlook: { scene }, unit }: Stance,
  order: Extract<Order, { length: number }>,
  over: readonly Square[],
  worthOf: (squares: Square[]) => number,
): Site[] {
  const isInRange = ({ square }: Aiming): boolean =>
    square !== NO_SQUARE && distance(unit.square, square) <= order.range;
  return [...new Set(over)]
    .flatMap((square) => linesOver(square, order.length))
    .filter(isInRange)
    .map(({ square, heading }) => ({
      square,
      heading,
      worth: worthOf(shapeOf(boardIn(scene), order, square, heading)),
    }));
}

/** T20. What it mends at once, and in the next round if it is not shot down, which also costs the enemy an attack. */
function droneSites({ outlook, me, unit }: Stance, dice: string): Site[] {
  const { scene, friends, foes, roundsLeft } = outlook;
  const mends = meanOf(dice);
  return friends
    .filter((friend) => friend.unit.damage > 0 && friend.unit.drone === null)
    .map((friend) => {
      const { damage } = friend.unit;
      const square = friend === me ? unit.square : friend.unit.square;
      const now = Math.min(damage, mends);
      const later = Math.min(damage - now + threatTo(scene, foes, square) / 3, mends * Math.min(roundsLeft, 2));
      return { square, heading: 'east', worth: -friend.perPoint * (0.85 * now + 0.5 * later) };
    });
}

function sitesFor(stance: Stance, order: Order, isMarked: boolean): Site[] {
  const { outlook, unit } = stance;
  switch (order.effect) {
    case 'strike': {
      const prizes = strikePrizes(outlook, order.dice, order.radius, isMarked);
      return bestCircle(outlook, prizes, order.radius, unit.square, order.range).map((best) => ({
        ...best,
        heading: 'east',
      }));
    }
    case 'fire': {
      const prizes = firePrizes(outlook, isMarked);
      const over = outlook.foes.map((foe) => foe.unit.square);
      return lineSites(stance, order, over, (squares) => prizesIn(prizes, squares));
    }
    case 'smoke': {
      const lanes = lanesOf(outlook).filter(({ worth }) => worth !== 0);
      const over = lanes.filter(({ worth }) => worth > 0.3).flatMap(({ from, to }) => [from, to]);
      return lineSites(stance, order, over, (squares) => smokeWorth(lanes, squares));
    }
    case 'drone':
      return droneSites(stance, order.dice);
    case 'turret':
      return turretSites(stance, order.weapon);
    case 'cover':
      return coverSites(stance, order, order.range);
  }
}

/** T19. An Order is used once, so it must beat the use that it might find later. */
function keepingWorth({ outlook, unit }: Stance, order: Order, isMarked: boolean): number {
  const chances = Math.min(1, outlook.horizon / (2 * unit.orders.length));
  return WEIGHTS.thrift * chances * orderWorth(outlook.scene.pack, order, isMarked);
}

export const ORDERS: Thinkers<'callOrder' | 'firebomb' | 'selfDestruct'> = {
  callOrder(stance, id) {
    const { scene, roundsLeft } = stance.outlook;
    const order = itemOf(scene.pack, 'orders', id);
    const isMarked = landingRound(scene, order) !== null;
    if (isMarked && roundsLeft === 0) return [];
    const kept = keepingWorth(stance, order, isMarked);
    return sitesFor(stance, order, isMarked)
      .filter(({ worth }) => worth > kept)
      .map(({ square, heading, worth }) => ({
        action: { type: 'callOrder', order: id, square, heading },
        worth: worth - kept,
      }));
  },
  firebomb({ outlook, unit }, id) {
    const module = itemOf(outlook.scene.pack, 'modules', id);
    if (module.effect !== 'firebomb') return [];
    return bestCircle(outlook, firePrizes(outlook, false), module.radius, unit.square, module.range).map(
      ({ square, worth }) => ({ action: { type: 'firebomb', module: id, square }, worth }),
    );
  },
  // A mech that is about to be lost anyway has less to lose.
  selfDestruct({ outlook, me, unit }, id) {
    const { scene, foes } = outlook;
    const module = itemOf(scene.pack, 'modules', id);
    if (module.effect !== 'selfDestruct') return [];
    const blast = blastWorth(outlook, me, circleOn(boardIn(scene), unit.square, module.radius), module.dice);
    const doom = Math.min(0.6, (0.3 * threatTo(scene, foes, unit.square)) / me.metal);
    return [{ action: { type: 'selfDestruct', module: id }, worth: blast + (1 - doom) * me.stake }];
  },
};
