import { circle, type Heading, type Square, strip } from '../../core/square';
import { type Board, isOnMap } from '../board/map';
import type { Order } from '../pack/catalogue';

const isGround = (board: Board, square: Square): boolean => isOnMap(board, square) && !board.walls[square];

/** T19. Walls and the map's edge cut squares out of an area, and shelter nothing. */
export const circleOn = (board: Board, centre: Square, radius: number): Square[] =>
  circle(centre, radius).filter((square) => isGround(board, square));

/** Whether a heading changes what an Order covers. */
export const isLine = (order: Order): order is Extract<Order, { length: number }> => 'length' in order;

/** T19, T20. The squares that an Order covers when it is called on a square. */
export function shapeOf(board: Board, order: Order, square: Square, heading: Heading): Square[] {
  if (isLine(order)) return strip(square, heading, order.length, order.width).filter((each) => isGround(board, each));
  return circleOn(board, square, order.effect === 'strike' ? order.radius : 0);
}
