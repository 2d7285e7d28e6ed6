import { colOf, COLUMNS, distance, halfTurn, type Hex, hexAt, rowOf, ROWS } from '../../../../engine/core/hex';
import { letterOf, type Terrain } from '../../../../engine/ironsprue/board/map';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';

/** What a brush leaves. Each layer keeps what the other had. */
export type Paint = { terrain: Terrain } | { level: number };

export function blankMap(id: string, name: string): GameMap {
  const rows = (letter: string): string[] => Array.from({ length: ROWS }, () => letter.repeat(COLUMNS));
  return {
    format: 'ironsprue/map',
    version: 1,
    id,
    name,
    terrain: rows(letterOf('open')),
    height: rows('0'),
    zones: [],
  };
}

/** H1. Paints these hexes and their twins. */
export function painted(map: GameMap, hexes: readonly Hex[], paint: Paint): GameMap {
  const [layer, mark] =
    'terrain' in paint ? (['terrain', letterOf(paint.terrain)] as const) : (['height', String(paint.level)] as const);
  const wet = new Set([...hexes, ...hexes.map(halfTurn)]);
  const rows = map[layer].map((text, row) =>
    Array.from(text, (old, col) => (wet.has(hexAt(col, row)) ? mark : old)).join(''),
  );
  return { ...map, [layer]: rows };
}

/** The centre of the zone that a hex is in: the nearer, where zones overlap. */
export const zoneCentreAt = ({ zones }: GameMap, hex: Hex): Hex | undefined =>
  zones
    .map(([col, row]) => hexAt(col, row))
    .filter((centre) => distance(centre, hex) <= 1)
    .sort((a, b) => distance(a, hex) - distance(b, hex))[0];

/** H1. Takes away the zone that holds this hex, or else centres a new one on it. Its twin comes and goes with it. */
export function zoneToggled(map: GameMap, hex: Hex): GameMap {
  const centre = zoneCentreAt(map, hex);
  const zones: GameMap['zones'] =
    centre === undefined
      ? [...map.zones, ...[hex, halfTurn(hex)].map((each): [number, number] => [colOf(each), rowOf(each)])]
      : map.zones.filter(([col, row]) => ![centre, halfTurn(centre)].includes(hexAt(col, row)));
  return { ...map, zones };
}
