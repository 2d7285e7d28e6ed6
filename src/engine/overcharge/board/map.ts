import { ALL_HEXES, colOf, type Hex, hexAt, rowOf } from '../../core/hex';
import { memoByIdentity } from '../../core/memo';
import type { GameMap, Hazard, Thing } from './mapSchema';

/** Each kind of hex, with its letter in a map. Only Size 0 fits `indoors`. A hazard lies on open ground. */
export const TERRAINS = {
  open: '.',
  rough: 'r',
  basicWall: 'w',
  reinforcedWall: 'W',
  indoors: 'i',
  firstDeployment: '1',
  secondDeployment: '2',
  exit: 'E',
} as const;
export type Terrain = keyof typeof TERRAINS;

const BY_LETTER = new Map(Object.entries(TERRAINS).map(([terrain, letter]) => [letter as string, terrain as Terrain]));

/** A map as tables indexed by hex. */
export interface Board {
  map: GameMap;
  columns: number;
  rows: number;
  /** Null past the map's edge. */
  terrain: readonly (Terrain | null)[];
  height: Uint8Array;
  hazards: readonly (Hazard | null)[];
  /** All that are on the map, in reading order. */
  hexes: readonly Hex[];
  /** The two ends' deployment hexes. A sortie's squad has the first. */
  ends: readonly [readonly Hex[], readonly Hex[]];
  exits: readonly Hex[];
  /** In the map's order, which numbers them. */
  things: readonly (Thing & { hex: Hex })[];
}

export const boardOf = memoByIdentity((map: GameMap): Board => {
  const letters = ALL_HEXES.map((hex) => map.terrain[rowOf(hex)]?.[colOf(hex)]);
  const terrain = letters.map((letter) => (letter === undefined ? null : (BY_LETTER.get(letter) ?? 'open')));
  const where = (kind: Terrain): Hex[] => ALL_HEXES.filter((hex) => terrain[hex] === kind);
  return {
    map,
    columns: map.terrain[0]?.length ?? 0,
    rows: map.terrain.length,
    terrain,
    height: Uint8Array.from(ALL_HEXES, (hex) => Number(map.height[rowOf(hex)]?.[colOf(hex)] ?? 0)),
    hazards: letters.map((letter) => map.hazards.find((hazard) => hazard.letter === letter) ?? null),
    hexes: ALL_HEXES.filter((hex) => terrain[hex]),
    ends: [where('firstDeployment'), where('secondDeployment')],
    exits: where('exit'),
    things: map.things.map((thing) => ({ ...thing, hex: hexAt(thing.column, thing.row) })),
  };
});
