import { memo } from '../../core/memo';
import { type Hex, hexAt, neighbours } from '../../core/hex';
import type { GameMap } from './mapSchema';

export const TERRAINS = ['open', 'foliage', 'water', 'slag', 'lowWall', 'highWall'] as const;
export type Terrain = (typeof TERRAINS)[number];

const LETTERS = '.fwslH';

/** A map as tables indexed by hex. */
export interface Board {
  map: GameMap;
  terrain: readonly Terrain[];
  height: Uint8Array;
  /** The elevations that it has, lowest first. */
  levels: readonly number[];
  /** Each zone's hexes, its centre first. */
  zones: readonly (readonly Hex[])[];
}

const boards = new WeakMap<GameMap, Board>();

export const boardOf = (map: GameMap): Board =>
  memo(boards, map, () => ({
    map,
    terrain: Array.from(map.terrain.join(''), (letter) => TERRAINS[LETTERS.indexOf(letter)] ?? 'open'),
    height: Uint8Array.from(map.height.join(''), Number),
    levels: [...new Set(map.height.join(''))].map(Number).sort(),
    zones: map.zones.map(([col, row]) => [hexAt(col, row), ...neighbours(hexAt(col, row))]),
  }));

/** Off the board counts as a high wall: it can be neither entered nor seen through. */
export const terrainAt = (board: Board, hex: Hex): Terrain => board.terrain[hex] ?? 'highWall';
export const canStandOn = (board: Board, hex: Hex): boolean => terrainAt(board, hex) !== 'highWall';
export const heightAt = (board: Board, hex: Hex): number => board.height[hex] ?? 0;
export const letterOf = (terrain: Terrain): string => LETTERS.charAt(TERRAINS.indexOf(terrain));
export const zoneName = (zone: number): string => String.fromCharCode(65 + zone);
