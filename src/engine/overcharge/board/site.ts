import { ALL_HEXES, type Hex, HEX_COUNT } from '../../core/hex';
import { memo, memoLast } from '../../core/memo';
import { battleOf } from '../model/state';
import type { Numbers } from '../pack/numbers';
import { boardIn, type Scene } from '../scene';
import { footprints, type Shape } from './footprint';
import type { Board } from './map';

/** O8. How much of a wall a hex is. Two basic ones stop as much as a reinforced one. */
export const [NO_WALL, BASIC, REINFORCED] = [0, 1, 2] as const;

/** Where a shape can be, whoever else is on the board. */
export interface Standing {
  /** 1 where all of it fits. */
  fits: Uint8Array;
  /** O7. The level that it stands at there. */
  level: Uint8Array;
}

/** A board with its doors as they stand, and what has been worked out about it. */
export interface Site {
  board: Board;
  sight: Numbers['sight'];
  /** Past the map's edge counts as reinforced, as a shut door does. */
  walls: Uint8Array;
  standings: Standing[];
  /** For each pair of hexes, 1 more than the walls between eyes at ground level, or 0 until that is asked. */
  sights: Uint8Array;
}

/** `open` are the doors, by their places among the things. */
export function siteOf(board: Board, sight: Numbers['sight'], open: readonly number[]): Site {
  const walls = Uint8Array.from(board.terrain, (terrain) =>
    terrain === 'basicWall' ? BASIC : terrain === 'reinforcedWall' || !terrain ? REINFORCED : NO_WALL,
  );
  board.things.forEach(({ kind, hex }, thing) => {
    if (kind === 'door' && !open.includes(thing)) walls[hex] = REINFORCED;
  });
  return { board, sight, walls, standings: [], sights: new Uint8Array(HEX_COUNT * HEX_COUNT) };
}

/** A map with many doors has more sites than are worth keeping. */
const MOST_SITES = 16;
const sites = new WeakMap<Board, WeakMap<Numbers['sight'], Map<string, Site>>>();

const sitesOn = memoLast((board: Board, sight: Numbers['sight']) => {
  const bySight = memo(sites, board, () => new WeakMap<Numbers['sight'], Map<string, Site>>());
  const known = memo(bySight, sight, () => new Map<string, Site>());
  return memoLast((open: readonly number[]): Site => {
    if (known.size > MOST_SITES) known.clear();
    return memo(known, open.toSorted((a, b) => a - b).join(), () => siteOf(board, sight, open));
  });
});

export const siteIn = (scene: Scene): Site =>
  sitesOn(boardIn(scene), scene.pack.numbers.sight)(battleOf(scene.state).ground.open);

/** O6. */
export function standingOf({ board, walls, standings }: Site, shape: Shape): Standing {
  const { size } = shape.spec;
  const key = 2 * size + Number(shape.flipped);
  const known = standings[key];
  if (known) return known;
  const all = footprints(shape);
  const hasRoom = (hex: Hex): boolean => walls[hex] === NO_WALL && (size === 0 || board.terrain[hex] !== 'indoors');
  return (standings[key] = {
    fits: Uint8Array.from(ALL_HEXES, (hex) => Number(all[hex]?.every(hasRoom))),
    level: Uint8Array.from(all, (hexes) => Math.max(...hexes.map((hex) => board.height[hex] ?? 0))),
  });
}
