import { ALL_HEXES, distance, type Hex, isOnBoard } from '../../engine/core/hex';
import { trace } from '../../engine/core/trace';

/** By radius. */
export const HEX_BRUSHES = ['1 hex', '7 hexes', '19 hexes'];

/** The hexes under a brush that is drawn from one hex to another, so that a quick drag leaves no gap. */
export function swept(to: Hex, from: Hex | null, radius: number): Hex[] {
  // Along the board's side, one way of settling ties runs off the edge.
  const lines = ([1, -1] as const).map((lean) => trace(from ?? to, to, lean));
  const centres = [to, ...(lines.find((line) => line.every(isOnBoard)) ?? lines.flat().filter(isOnBoard))];
  return ALL_HEXES.filter((hex) => centres.some((centre) => distance(centre, hex) <= radius));
}
