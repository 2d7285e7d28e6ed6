import { colOf, type Hex, rowOf } from '../../core/hex';
import { MOST_PILOTS } from '../pack/squad';
import { footprintAt } from './footprint';
import { hexName } from './hexName';
import { type Board, boardOf, TERRAINS } from './map';
import { type GameMap, HAZARD_LETTERS } from './mapSchema';
import { standingOf } from './site';
import { deployed, groundOf, isWithinReach, shapeOf, shutSite, twinOf } from './survey';

/** What a map must have, by its use. */
export const MAP_DEMANDS = {
  duel: ['whole', 'even', 'roomy', 'reachable'],
  sortie: ['whole', 'roomy', 'reachable'],
} as const;
export type MapDemand = (typeof MAP_DEMANDS)['duel'][number];

/** What a pack asks of its maps. */
export interface MapNeeds {
  /** The mechs that a side of a duel has. */
  squad: number;
  /** The Size of the largest frame. */
  largest: number;
}

interface Finding {
  text: string;
  /** Where to look. */
  cells: readonly Hex[];
}

/** Gives the first fault of its kind. */
type Check = (board: Board, needs: MapNeeds) => Finding | undefined;

export const letterAt = ({ terrain }: GameMap, hex: Hex): string | undefined => terrain[rowOf(hex)]?.[colOf(hex)];

/** One side's deployment hexes answer to the other's. */
export function twinLetter(letter: string): string {
  if (letter === TERRAINS.firstDeployment) return TERRAINS.secondDeployment;
  return letter === TERRAINS.secondDeployment ? TERRAINS.firstDeployment : letter;
}

/** What no brush can mend, since the map's own parts disagree. */
export function whyTorn(map: GameMap): Finding | undefined {
  const { columns, rows, hexes } = boardOf(map);
  const [wide, high] = [map.height[0]?.length, map.height.length];
  if (wide !== columns || high !== rows)
    return { cells: [], text: `Its terrain is ${columns} × ${rows} hexes, but its height is ${wide} × ${high}` };
  for (const letter of HAZARD_LETTERS) {
    const { length } = map.hazards.filter((hazard) => hazard.letter === letter);
    const cells = hexes.filter((hex) => letterAt(map, hex) === letter);
    if (length > 1) return { cells, text: `Two of its hazards have the letter ${letter}` };
    if (length === 0 && cells[0] !== undefined)
      return { cells, text: `The letter ${letter} at ${hexName(cells[0])} is none of its hazards` };
  }
  const stray = boardOf(map).things.find(({ column, row }) => column >= columns || row >= rows);
  return stray && { cells: [], text: `The ${stray.kind} at ${hexName(stray.hex)} is off the map` };
}

const whole: Check = ({ map, things, terrain }) => {
  const torn = whyTorn(map);
  if (torn) return torn;
  for (const [place, { kind, hex }] of things.entries()) {
    const found = (why: string): Finding => ({ cells: [hex], text: `The ${kind} at ${hexName(hex)} ${why}` });
    if (terrain[hex] === 'basicWall' || terrain[hex] === 'reinforcedWall') return found('is in a wall');
    if (things.slice(0, place).some((other) => other.hex === hex)) return found('shares its hex with another thing');
  }
  return undefined;
};

const even: Check = (board) => {
  const { map, rows, hexes, height, things } = board;
  const must = 'A duel’s map must be the same after a half turn';
  if (rows % 2 === 1) return { cells: [], text: `${must}, which takes an even number of rows, and it has ${rows}` };
  const layers: Record<string, (hex: Hex, isTwin: boolean) => unknown> = {
    terrain: (hex, isTwin) => (isTwin ? twinLetter(letterAt(map, hex) ?? '') : letterAt(map, hex)),
    height: (hex) => height[hex],
    'door, terminal or other thing': (hex) =>
      things.flatMap((thing) => (thing.hex === hex ? [thing.kind, thing.ap, thing.onFoot] : [])).join(),
  };
  for (const [layer, read] of Object.entries(layers)) {
    const cells = hexes.filter((hex) => read(hex, false) !== read(twinOf(board, hex), true));
    if (cells[0] === undefined) continue;
    const [here, there] = [hexName(cells[0]), hexName(twinOf(board, cells[0]))];
    return { cells, text: `${must}, but ${here} and ${there} differ in their ${layer}` };
  }
  return undefined;
};

/** O6. Whether a squad of the largest frames can deploy at an end, keeping off what is `taken`. */
export function whyNoRoom(
  board: Board,
  end: 0 | 1,
  { squad, largest }: MapNeeds,
  taken: readonly Hex[],
): Finding | undefined {
  const [cells, shape] = [board.ends[end], shapeOf(largest, end === 1)];
  const { fits } = standingOf(shutSite(board), shape);
  if (cells.length < squad) {
    const wanted = squad === 1 ? 'a deployment hex' : `${squad} deployment hexes`;
    return { cells, text: `A squad needs ${wanted}, and has ${cells.length || 'none'}` };
  }
  if (!cells.some((hex) => fits[hex]))
    return { cells, text: `A mech of Size ${largest} fits on none of a squad’s deployment hexes` };
  return deployed(board, shape, end, squad, taken)
    ? undefined
    : { cells, text: `There is no room to deploy a squad of ${squad} mechs of Size ${largest}` };
}

/** The second side of a duel must have room wherever the first has gone. */
const roomy: Check = (board, needs) => {
  if (board.map.use === 'sortie') return whyNoRoom(board, 0, { ...needs, squad: MOST_PILOTS }, []);
  const shape = shapeOf(needs.largest);
  const first = deployed(board, shape, 0, needs.squad, []) ?? [];
  const taken = [...first, ...board.ends[0].flatMap((hex) => footprintAt(shape, hex))];
  return whyNoRoom(board, 0, needs, []) ?? whyNoRoom(board, 1, needs, taken);
};

const reachable: Check = (board, { largest }) => {
  const { map, ends, exits, things } = board;
  if (ends[0].length === 0) return undefined;
  const ground = groundOf(board, largest);
  const isCutOff = (hexes: readonly Hex[]): boolean => hexes.length > 0 && !hexes.some((hex) => ground.has(hex));
  const found = (what: string, cells: readonly Hex[]): Finding => ({
    cells,
    text: `${what} at ${hexName(cells[0] ?? 0)} cannot be reached from the first deployment hexes without flying`,
  });
  if (map.use === 'duel' && isCutOff(ends[1])) return found('The other end', ends[1]);
  if (isCutOff(exits)) return found('The exit', exits);
  const lost = things.find(({ kind, hex }) => kind !== 'door' && !isWithinReach(board, ground, hex));
  return lost && found(`The ${lost.kind}`, [lost.hex]);
};

const CHECKS: Record<MapDemand, Check> = { whole, even, roomy, reachable };

/** O34. What makes a map unfair or unplayable. Nothing more is asked of one whose parts disagree. */
export const mapFindings = (map: GameMap, needs: MapNeeds): (Finding & { demand: MapDemand })[] =>
  MAP_DEMANDS[map.use].slice(0, whyTorn(map) ? 1 : undefined).flatMap((demand) => {
    const found = CHECKS[demand](boardOf(map), needs);
    return found ? [{ ...found, demand }] : [];
  });
