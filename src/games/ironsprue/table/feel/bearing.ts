import type { Hex } from '../../../../engine/core/hex';
import { centreOf } from '../../board/layout';

/** The angle on the screen from one hex to another, in radians clockwise from due east. */
export function bearing(from: Hex, to: Hex): number {
  const [a, b] = [centreOf(from), centreOf(to)];
  return Math.atan2(b.y - a.y, b.x - a.x);
}

/** From −1 to 1, and always the same for one event, so that a replay scatters things as the game did. */
export const scatter = (at: number): number => Math.sin(at * 12.9898);
