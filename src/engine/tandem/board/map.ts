import { memoByIdentity } from '../../core/memo';
import { columnOf, rowOf, type Square, SQUARE_COUNT } from '../../core/square';
import type { GameMap } from './mapSchema';

/** Each kind of square, with its letter in a map. Rubble and thicket are difficult, and thicket is flammable. */
export const TERRAINS = {
  open: '.',
  wall: 'W',
  lowCover: 'l',
  rubble: 'r',
  thicket: 'f',
  firstDeployment: '1',
  secondDeployment: '2',
  exit: 'E',
  beacon: 'B',
} as const;
export type Terrain = keyof typeof TERRAINS;

const BY_LETTER = new Map(Object.entries(TERRAINS).map(([terrain, letter]) => [letter as string, terrain as Terrain]));

/** A map as tables indexed by square. */
export interface Board {
  map: GameMap;
  columns: number;
  rows: number;
  /** Null past the map's edge. */
  terrain: readonly (Terrain | null)[];
  /** All that are on the map, in reading order. */
  squares: readonly Square[];
  /** 1 for a wall. */
  walls: Uint8Array;
  /** 1 where no mech can stand: a wall, low cover, or past the edge. */
  solid: Uint8Array;
  /** 1 for difficult terrain. */
  difficult: Uint8Array;
  /** The two ends' deployment squares. A mission's players have the first. */
  ends: readonly [readonly Square[], readonly Square[]];
  exits: readonly Square[];
  /** A beacon may fill several squares. */
  beacon: readonly Square[];
}

export const boardOf = memoByIdentity((map: GameMap): Board => {
  const all = Array.from({ length: SQUARE_COUNT }, (_, square) => square);
  const terrain = all.map((square) => BY_LETTER.get(map.terrain[rowOf(square)]?.[columnOf(square)] ?? '') ?? null);
  const mask = (...kinds: (Terrain | null)[]): Uint8Array =>
    Uint8Array.from(terrain, (kind) => Number(kinds.includes(kind)));
  const where = (kind: Terrain): Square[] => all.filter((square) => terrain[square] === kind);
  return {
    map,
    columns: map.terrain[0]?.length ?? 0,
    rows: map.terrain.length,
    terrain,
    squares: all.filter((square) => terrain[square]),
    walls: mask('wall'),
    solid: mask('wall', 'lowCover', null),
    difficult: mask('rubble', 'thicket'),
    ends: [where('firstDeployment'), where('secondDeployment')],
    exits: where('exit'),
    beacon: where('beacon'),
  };
});

export const isOnMap = (board: Board, square: Square): boolean => Boolean(board.terrain[square]);
