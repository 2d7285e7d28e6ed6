import { colOf, type Hex, hexAt, rowOf } from '../../../../engine/core/hex';
import { boardOf, TERRAINS } from '../../../../engine/overcharge/board/map';
import { letterAt, twinLetter } from '../../../../engine/overcharge/board/mapFaults';
import type { GameMap, Thing } from '../../../../engine/overcharge/board/mapSchema';
import { hexOf, placeAt, twinOf } from '../../../../engine/overcharge/board/survey';

/** A thing before it has a place. */
export type LooseThing = Omit<Thing, 'column' | 'row'>;

/** Open ground, with what a duel needs, so that it can be played at once. */
export function blankMap(id: string, name: string): GameMap {
  const terrain = Array.from({ length: 14 }, (_, row) =>
    row < 2 || row > 11 ? '.'.repeat(22) : `111${'.'.repeat(16)}222`,
  );
  return {
    ...{ format: 'ironsprue/map', version: 1, system: 'overcharge', id, name, use: 'duel', terrain },
    height: terrain.map(({ length }) => '0'.repeat(length)),
    hazards: [],
    things: [hexAt(10, 4), hexAt(11, 9)].map((hex) => ({ kind: 'terminal', ...placeAt(hex), ap: 1, onFoot: false })),
  };
}

/** O34. Where an edit of a hex is made too. Only a duel's map is mirrored. */
export const twinsOn = (map: GameMap, hexes: readonly Hex[]): Hex[] =>
  map.use === 'duel' ? hexes.map((hex) => twinOf(boardOf(map), hex)) : [];

/** Everything that a map has on one hex. */
interface Contents {
  letter: string;
  level: string;
  things: readonly LooseThing[];
}

const contentsAt = (map: GameMap, hex: Hex): Contents => ({
  letter: letterAt(map, hex) ?? TERRAINS.open,
  level: map.height[rowOf(hex)]?.[colOf(hex)] ?? '0',
  things: map.things.filter((thing) => hexOf(thing) === hex),
});

const mirrored = (contents: Contents): Contents => ({ ...contents, letter: twinLetter(contents.letter) });

function redrawn(map: GameMap, columns: number, rows: number, at: (hex: Hex) => Contents): GameMap {
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => ({ ...at(hexAt(column, row)), column, row })),
  );
  return {
    ...map,
    terrain: grid.map((line) => line.map(({ letter }) => letter).join('')),
    height: grid.map((line) => line.map(({ level }) => level).join('')),
    things: grid.flat().flatMap(({ things, column, row }) => things.map((thing) => ({ ...thing, column, row }))),
  };
}

const isWall = (letter?: string): boolean => letter === TERRAINS.basicWall || letter === TERRAINS.reinforcedWall;

/** Marks these hexes of one layer, and their twins. A wall that is painted over a thing takes its place. */
export function painted(map: GameMap, hexes: readonly Hex[], layer: 'terrain' | 'height', mark: string): GameMap {
  const wet = new Map([
    ...twinsOn(map, hexes).map((hex) => [hex, layer === 'terrain' ? twinLetter(mark) : mark] as const),
    ...hexes.map((hex) => [hex, mark] as const),
  ]);
  return {
    ...map,
    [layer]: map[layer].map((line, row) =>
      Array.from(line, (old, column) => wet.get(hexAt(column, row)) ?? old).join(''),
    ),
    things: map.things.filter((thing) => !isWall(wet.get(hexOf(thing)))),
  };
}

/** Puts a thing on a hex and its twin, or with null takes away what is there. It opens a wall, as a door must. */
export function withThing(map: GameMap, hex: Hex, thing: LooseThing | null): GameMap {
  const hexes = [...new Set([hex, ...twinsOn(map, [hex])])];
  const opened = thing && isWall(letterAt(map, hex)) ? painted(map, [hex], 'terrain', TERRAINS.open) : map;
  const others = map.things.filter((each) => !hexes.includes(hexOf(each)));
  return { ...opened, things: [...others, ...hexes.flatMap((each) => (thing ? { ...thing, ...placeAt(each) } : []))] };
}

/** O34. Makes a map the same after a half turn, by copying its left half over the right. An odd row is added to. */
export function evened(map: GameMap): GameMap {
  const { columns, rows } = boardOf(map);
  const whole = redrawn(map, columns, rows + (rows % 2), (hex) => contentsAt(map, hex));
  const board = boardOf(whole);
  const rank = (hex: Hex): number => colOf(hex) * board.rows + rowOf(hex);
  return redrawn(whole, columns, board.rows, (hex) => {
    const twin = twinOf(board, hex);
    return rank(hex) < rank(twin) ? contentsAt(whole, hex) : mirrored(contentsAt(whole, twin));
  });
}

/**
 * A sortie's map grows and shrinks at the right and the bottom, so that its battles' forces keep their hexes. A duel's
 * does so in the middle and at the bottom of its left half, which keeps its deployment hexes, and is evened.
 */
export function resized(map: GameMap, columns: number, rows: number): GameMap {
  if (map.use === 'sortie') return redrawn(map, columns, rows, (hex) => contentsAt(map, hex));
  const half = boardOf(map).columns / 2;
  return evened(redrawn(map, columns, rows, (hex) => contentsAt(map, colOf(hex) < half ? hex : -1)));
}
