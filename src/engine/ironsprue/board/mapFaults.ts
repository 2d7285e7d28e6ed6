import { deploymentArea, type End, endRows, ENDS } from './ends';
import { ALL_HEXES, colOf, halfTurn, type Hex, hexAt, neighbours, rowOf } from '../../core/hex';
import { type Board, boardOf, heightAt, type Terrain, terrainAt, zoneName } from './map';
import type { GameMap } from './mapSchema';

/** What a pack has to say about its maps. */
export interface MapRules {
  /** How many rows each end deploys in. */
  rows: number;
  /** K. The fewest levels in one step that need Jump legs. */
  cliff: number;
}

/** For a map checked on its own, with no pack to say. */
const USUAL_RULES: MapRules = { rows: 2, cliff: Infinity };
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

interface Finding {
  text: string;
  /** Where to look. */
  hexes: readonly Hex[];
}

/** Gives the first fault of its kind. */
type Check = (board: Board, zones: readonly Zone[], rules: MapRules) => Finding | undefined;

const place = (hex: Hex): string => `column ${colOf(hex)}, row ${rowOf(hex)}`;

function firstUnlikeTwin(what: string, describe: (hex: Hex) => string): Finding | undefined {
  const hex = ALL_HEXES.find((hex) => describe(hex) !== describe(halfTurn(hex)));
  if (hex === undefined) return undefined;
  const twin = halfTurn(hex);
  return {
    hexes: [hex, twin],
    text: `The ${what} must be the same after a half turn, but ${place(hex)} is ${describe(hex)} and ${place(twin)} is ${describe(twin)}`,
  };
}

const unevenTerrain: Check = (board) => firstUnlikeTwin('terrain', (hex) => TERRAIN_WORDS[terrainAt(board, hex)]);

const unevenHeight: Check = (board) => firstUnlikeTwin('height', (hex) => `at level ${heightAt(board, hex)}`);

const clippedZone: Check = (_, zones) => {
  const zone = zones.find(({ hexes }) => hexes.length < ZONE_SIZE);
  return zone && { hexes: zone.hexes, text: `Zone ${zone.label} runs off the edge of the board` };
};

const walledZone: Check = (board, zones) => {
  for (const { hexes, label } of zones) {
    const walls = hexes.filter((hex) => terrainAt(board, hex) === 'highWall');
    if (walls[0] !== undefined) return { hexes: walls, text: `Zone ${label} holds a high wall at ${place(walls[0])}` };
  }
  return undefined;
};

const overlappingZones: Check = (_, zones) => {
  for (const [index, zone] of zones.entries()) {
    for (const other of zones.slice(index + 1)) {
      const shared = zone.hexes.filter((hex) => other.hexes.includes(hex));
      if (shared[0] !== undefined)
        return { hexes: shared, text: `Zones ${zone.label} and ${other.label} overlap at ${place(shared[0])}` };
    }
  }
  return undefined;
};

const zoneWithoutTwin: Check = (_, zones) => {
  const zone = zones.find(({ centre }) => !zones.some((other) => other.centre === halfTurn(centre)));
  return (
    zone && {
      hexes: zone.hexes,
      text: `Zone ${zone.label} has no twin after a half turn: it needs one centred on ${place(halfTurn(zone.centre))}`,
    }
  );
};

const crampedEnd: Check = (board, _, { rows }) => {
  for (const end of ENDS) {
    const room = deploymentArea(board, end, rows).length;
    if (room < TEAM_SIZE) {
      return {
        hexes: endRows(end, rows),
        text: `The ${end} ${rows} rows must have room to deploy ${TEAM_SIZE} mechs, but high walls leave room for ${room}`,
      };
    }
  }
  return undefined;
};

/** H2, K. Only high walls and cliffs bar the way: any other step is allowed to a mech that can pay for it. */
function reachableFrom(board: Board, end: End, { rows, cliff }: MapRules): Set<Hex> {
  const reached = new Set(deploymentArea(board, end, rows));
  for (const hex of reached) {
    for (const next of neighbours(hex)) {
      const levels = Math.abs(heightAt(board, next) - heightAt(board, hex));
      if (terrainAt(board, next) !== 'highWall' && levels < cliff) reached.add(next);
    }
  }
  return reached;
}

function firstCutOff(board: Board, zones: readonly Zone[], rules: MapRules, how = ''): Finding | undefined {
  for (const end of ENDS) {
    const reached = reachableFrom(board, end, rules);
    const zone = zones.find(({ hexes }) => !hexes.some((hex) => reached.has(hex)));
    if (zone) return { hexes: zone.hexes, text: `Zone ${zone.label} cannot be reached from the ${end} end${how}` };
  }
  return undefined;
}

const cutOffZone: Check = (board, zones, rules) =>
  firstCutOff(board, zones, { ...rules, cliff: Infinity }) ??
  firstCutOff(board, zones, rules, ' without Jump legs when height is Hazardous');

/** What H1 asks of a map. */
export const MAP_DEMANDS = ['even', 'whole', 'apart', 'roomy', 'reachable'] as const;
export type MapDemand = (typeof MAP_DEMANDS)[number];

const CHECKS: [MapDemand, Check][] = [
  ['even', unevenTerrain],
  ['even', unevenHeight],
  ['whole', clippedZone],
  ['whole', walledZone],
  ['apart', overlappingZones],
  ['even', zoneWithoutTwin],
  ['roomy', crampedEnd],
  ['reachable', cutOffZone],
];

/** H1. What makes a map unfair or unplayable: the first fault of each kind. Columns and rows count from 0, as in its file. */
export function mapFindings(map: GameMap, rules = USUAL_RULES): (Finding & { demand: MapDemand })[] {
  const board = boardOf(map);
  const zones = map.zones.map(([col, row], index): Zone => {
    const centre = hexAt(col, row);
    return { centre, hexes: board.zones[index] ?? [], label: `${zoneName(index)} (${place(centre)})` };
  });
  return CHECKS.flatMap(([demand, check]) => {
    const found = check(board, zones, rules);
    return found ? [{ ...found, demand }] : [];
  });
}

/** The same, as sentences. */
export const mapFaults = (map: GameMap, rules?: MapRules): string[] =>
  mapFindings(map, rules).map(({ text }) => `${text} (H1).`);
