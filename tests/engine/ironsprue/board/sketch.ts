import { COLUMNS, ROWS } from '../../../../src/engine/core/hex';
import type { GameMap } from '../../../../src/engine/ironsprue/board/mapSchema';
import type { SightRules } from '../../../../src/engine/ironsprue/board/sight';

export const SIGHT_RULES: SightRules = { eyeHeight: 1, highWallHeight: 2 };

export type Place = [col: number, row: number];

/** A place with its terrain letter and level. */
export type Feature = [col: number, row: number, letter: string, level?: number];

/** Open, level ground but for the features given. */
export function sketch(features: Feature[], zones: Place[] = []): GameMap {
  const rows = (cell: (feature: Feature | undefined) => string): string[] =>
    Array.from({ length: ROWS }, (_, row) =>
      Array.from({ length: COLUMNS }, (_, col) => cell(features.find(([c, r]) => c === col && r === row))).join(''),
    );
  return {
    format: 'ironsprue/map',
    version: 1,
    id: 'sketch',
    name: 'Sketch',
    terrain: rows((feature) => feature?.[2] ?? '.'),
    height: rows((feature) => String(feature?.[3] ?? 0)),
    zones,
  };
}
