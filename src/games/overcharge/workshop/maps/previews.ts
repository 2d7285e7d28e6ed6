import type { Hex } from '../../../../engine/core/hex';
import { footprintAt } from '../../../../engine/overcharge/board/footprint';
import type { Board } from '../../../../engine/overcharge/board/map';
import { wallsInSight } from '../../../../engine/overcharge/board/sight';
import { BASIC, NO_WALL, siteOf } from '../../../../engine/overcharge/board/site';
import type { Spot } from '../../../../engine/overcharge/board/space';
import { shapeOf, walkedFrom } from '../../../../engine/overcharge/board/survey';
import type { Pack } from '../../../../engine/overcharge/pack/pack';

export interface SightView {
  eye: Hex;
  unseen: Hex[];
  /** O8. Behind one basic wall, which a mech's ranged weapon goes through. */
  screened: Hex[];
  /** Of the hexes that anyone can stand on. */
  share: number;
}

/** O8. What someone on this hex would see, with every door shut. */
export function viewFrom({ numbers }: Pack, board: Board, eye: Hex | null): SightView | null {
  if (eye === null) return null;
  const site = siteOf(board, numbers.sight, []);
  if (site.walls[eye] !== NO_WALL) return null;
  const spot = (hex: Hex): Spot => ({ hexes: [hex], height: board.height[hex] ?? 0 });
  const ground = board.hexes.filter((hex) => site.walls[hex] === NO_WALL);
  const behind = (walls: number): Hex[] => ground.filter((hex) => wallsInSight(site, spot(eye), spot(hex)) === walls);
  const seen = new Set(behind(NO_WALL));
  return {
    eye,
    unseen: board.hexes.filter((hex) => !seen.has(hex)),
    screened: behind(BASIC),
    share: seen.size / ground.length,
  };
}

/** O6, O7. The hexes that no part of a unit of this Size can walk onto from the first deployment hexes. */
export function outOfReach(board: Board, size: number): Hex[] {
  const shape = shapeOf(size);
  const trodden = new Set([...walkedFrom(board, shape, board.ends[0])].flatMap((hex) => footprintAt(shape, hex)));
  return board.hexes.filter((hex) => !trodden.has(hex));
}
