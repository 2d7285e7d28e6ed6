import { deploymentArea, type End, ENDS } from './ends';
import { ALL_HEXES, colOf, halfTurn, type Hex, hexAt, neighbours, rowOf } from './hex';
import { type Board, boardOf, type GameMap, heightAt, type Terrain, terrainAt, zoneName } from './map';

/** For a map checked on its own, with no pack to say. */
const USUAL_ROWS = 2;
const TEAM_SIZE = 3;
const ZONE_SIZE = 7;

const TERRAIN_WORDS: Record<Terrain, string> = {
  open: 'open ground',
  foliage: 'foliage',
  water: 'water',
  slag: 'slag',
  lowWall: 'a low wall',
  highWall: 'a high wall',
};

interface Zone {
  centre: Hex;
  hexes: readonly Hex[];
  /** Its letter and place, for a sentence. */
  label: string;
}

/** Gives the first fault of its kind. */
type Check = (board: Board, zones: readonly Zone[], rows: number) => string | undefined;

const place = (hex: Hex): string => `column ${colOf(hex)}, row ${rowOf(hex)}`;

function firstUnlikeTwin(what: string, describe: (hex: Hex) => string): string | undefined {
  const hex = ALL_HEXES.find((hex) => describe(hex) !== describe(halfTurn(hex)));
  if (hex === undefined) return undefined;
  const twin = halfTurn(hex);
  return `The ${what} must be the same after a half turn, but ${place(hex)} is ${describe(hex)} and ${place(twin)} is ${describe(twin)}`;
}

const unevenTerrain: Check = (board) => firstUnlikeTwin('terrain', (hex) => TERRAIN_WORDS[terrainAt(board, hex)]);

const unevenHeight: Check = (board) => firstUnlikeTwin('height', (hex) => `at level ${heightAt(board, hex)}`);

const clippedZone: Check = (_, zones) => {
  const zone = zones.find(({ hexes }) => hexes.length < ZONE_SIZE);
  return zone && `Zone ${zone.label} runs off the edge of the board`;
};

const walledZone: Check = (board, zones) => {
  for (const { hexes, label } of zones) {
    const wall = hexes.find((hex) => terrainAt(board, hex) === 'highWall');
    if (wall !== undefined) return `Zone ${label} holds a high wall at ${place(wall)}`;
  }
  return undefined;
};

const overlappingZones: Check = (_, zones) => {
  for (const [index, zone] of zones.entries()) {
    for (const other of zones.slice(index + 1)) {
      const shared = zone.hexes.find((hex) => other.hexes.includes(hex));
      if (shared !== undefined) return `Zones ${zone.label} and ${other.label} overlap at ${place(shared)}`;
    }
  }
  return undefined;
};

const zoneWithoutTwin: Check = (_, zones) => {
  const zone = zones.find(({ centre }) => !zones.some((other) => other.centre === halfTurn(centre)));
  return (
    zone && `Zone ${zone.label} has no twin after a half turn: it needs one centred on ${place(halfTurn(zone.centre))}`
  );
};

const crampedEnd: Check = (board, _, rows) => {
  for (const end of ENDS) {
    const room = deploymentArea(board, end, rows).length;
    if (room < TEAM_SIZE) {
      return `The ${end} ${rows} rows must have room to deploy ${TEAM_SIZE} mechs, but high walls leave room for ${room}`;
    }
  }
  return undefined;
};

/** H2. Only high walls bar the way: any other step is allowed to a mech that can pay for it. */
function reachableFrom(board: Board, end: End, rows: number): Set<Hex> {
  const reached = new Set(deploymentArea(board, end, rows));
  for (const hex of reached) {
    for (const next of neighbours(hex)) if (terrainAt(board, next) !== 'highWall') reached.add(next);
  }
  return reached;
}

const cutOffZone: Check = (board, zones, rows) => {
  for (const end of ENDS) {
    const reached = reachableFrom(board, end, rows);
    const zone = zones.find(({ hexes }) => !hexes.some((hex) => reached.has(hex)));
    if (zone) return `Zone ${zone.label} cannot be reached from the ${end} end`;
  }
  return undefined;
};

const CHECKS = [
  unevenTerrain,
  unevenHeight,
  clippedZone,
  walledZone,
  overlappingZones,
  zoneWithoutTwin,
  crampedEnd,
  cutOffZone,
];

/** H1. What makes a map unfair or unplayable: the first fault of each kind. Columns and rows count from 0, as in its file. */
export function mapFaults(map: GameMap, rows = USUAL_ROWS): string[] {
  const board = boardOf(map);
  const zones = map.zones.map(([col, row], index): Zone => {
    const centre = hexAt(col, row);
    return { centre, hexes: board.zones[index] ?? [], label: `${zoneName(index)} (${place(centre)})` };
  });
  return CHECKS.flatMap((check) => check(board, zones, rows) ?? []).map((fault) => `${fault} (H1).`);
}
