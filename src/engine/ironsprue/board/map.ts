import { z } from 'zod';
import { memo } from '../../core/memo';
import { COLUMNS, type Hex, hexAt, neighbours, ROWS } from '../../core/hex';

export const TERRAINS = ['open', 'foliage', 'water', 'slag', 'lowWall', 'highWall'] as const;
export type Terrain = (typeof TERRAINS)[number];

export const MOST_ZONES = 12;

const LETTERS = '.fwslH';

const rows = (pattern: RegExp, wanted: string): z.ZodArray<z.ZodString> =>
  z.array(z.string().regex(pattern, `a row must be ${COLUMNS} ${wanted}`)).length(ROWS, `there must be ${ROWS} rows`);

export const mapSchema = z.object({
  format: z.literal('ironsprue/map'),
  version: z.literal(1),
  id: z.string().min(1).max(60),
  name: z.string().min(1).max(60),
  description: z.string().max(300).optional(),
  terrain: rows(/^[.fwslH]{32}$/, 'of the letters . f w s l H'),
  height: rows(/^\d{32}$/, 'digits'),
  /** Each zone's centre, as `[col, row]`. */
  zones: z
    .array(
      z.tuple([
        z
          .int()
          .min(0)
          .max(COLUMNS - 1),
        z
          .int()
          .min(0)
          .max(ROWS - 1),
      ]),
    )
    .max(MOST_ZONES),
});
export type GameMap = z.infer<typeof mapSchema>;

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
export const heightAt = (board: Board, hex: Hex): number => board.height[hex] ?? 0;
export const letterOf = (terrain: Terrain): string => LETTERS.charAt(TERRAINS.indexOf(terrain));
export const zoneName = (zone: number): string => String.fromCharCode(65 + zone);
