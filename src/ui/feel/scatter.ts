import type { Point } from '../board/geometry';

/** The angle on the screen from one point to another, in radians clockwise from due east. */
export const angleBetween = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** From −1 to 1, and always the same for one event, so that a replay scatters things as the game did. */
export const scatter = (at: number): number => Math.sin(at * 12.9898);
