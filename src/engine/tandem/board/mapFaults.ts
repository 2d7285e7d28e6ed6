import { memoByIdentity } from '../../core/memo';
import { isLineClear, neighbours, type Square } from '../../core/square';
import { squareName } from '../../core/squareName';
import { MOST_CREWS } from '../pack/crewPlan';
import { type Board, boardOf } from './map';
import type { GameMap } from './mapSchema';
import { type Symmetry, symmetryOf, twinOf, unevenSquares } from './symmetry';

/** What a map must have, by its use. */
export const MAP_DEMANDS = {
  duel: ['even', 'roomy', 'beacon', 'reachable'],
  mission: ['roomy', 'reachable'],
} as const;
export type MapDemand = (typeof MAP_DEMANDS)['duel'][number];

export interface MapFinding {
  demand: MapDemand;
  text: string;
  /** Where to look. */
  squares: readonly Square[];
}

/** Gives the first fault of its kind. `crews` is how many mechs a side deploys. */
type Check = (board: Board, crews: number) => Omit<MapFinding, 'demand'> | undefined;

const SYMMETRY_WORDS: Record<Symmetry, string> = {
  halfTurn: 'after a half turn',
  leftRight: 'from the left and from the right',
  topBottom: 'from the top and from the bottom',
};

/** T3. Where a mech can walk to from some squares, however long it takes. */
function walkedFrom({ solid, walls }: Board, start: readonly Square[]): Set<Square> {
  const reached = new Set(start);
  for (const from of reached) {
    for (const to of neighbours(from)) if (!solid[to] && isLineClear(from, to, walls)) reached.add(to);
  }
  return reached;
}

/** The squares that the first side, or a mission's players, can reach. */
export const groundOf = memoByIdentity((board: Board): ReadonlySet<Square> =>
  walkedFrom(board, board.ends[0].slice(0, 1)),
);

const even: Check = (board) => {
  const symmetry = symmetryOf(board);
  const squares = unevenSquares(board, symmetry);
  if (squares[0] === undefined) return undefined;
  const twin = twinOf(board, symmetry, squares[0]);
  const cause =
    twin === squares[0]
      ? `the deployment square ${squareName(twin)} has no twin`
      : `${squareName(squares[0])} does not match ${squareName(twin)}`;
  return { squares, text: `A duel’s map must be the same ${SYMMETRY_WORDS[symmetry]}, but ${cause}` };
};

const roomy: Check = ({ map, ends }, crews) => {
  const isDuel = map.use === 'duel';
  const [who, needed] = isDuel ? ['Each side needs', crews] : ['The players need', MOST_CREWS];
  const squares = ends.slice(0, isDuel ? 2 : 1).find(({ length }) => length < needed);
  const wanted = needed === 1 ? 'a deployment square' : `${needed} deployment squares`;
  return (
    squares && { squares, text: `${who} ${wanted}, and ${isDuel ? 'one has' : 'have'} ${squares.length || 'none'}` }
  );
};

const beacon: Check = (board) => (board.beacon.length > 0 ? undefined : { squares: [], text: 'A duel needs a beacon' });

const reachable: Check = (board) => {
  const [start] = board.ends[0];
  if (start === undefined) return undefined;
  const places = {
    'The deployment square': board.map.use === 'duel' ? board.ends.flat() : board.ends[0],
    'The beacon': board.beacon,
    'The exit': board.exits,
  };
  for (const [what, all] of Object.entries(places)) {
    const squares = all.filter((square) => !groundOf(board).has(square));
    if (squares[0] !== undefined)
      return { squares, text: `${what} at ${squareName(squares[0])} cannot be reached from ${squareName(start)}` };
  }
  return undefined;
};

const CHECKS: Record<MapDemand, Check> = { even, roomy, beacon, reachable };

/** T25, T30. What makes a map unfair or unplayable. A duel has so many `crews` a side. */
export const mapFindings = (map: GameMap, crews: number): MapFinding[] =>
  MAP_DEMANDS[map.use].flatMap((demand) => {
    const found = CHECKS[demand](boardOf(map), crews);
    return found ? [{ ...found, demand }] : [];
  });

export const mapRule = ({ use }: GameMap): string => (use === 'duel' ? 'T30' : 'T25');

/** The same, as sentences. */
export const mapFaults = (map: GameMap, crews: number): string[] =>
  mapFindings(map, crews).map(({ text }) => `${text} (${mapRule(map)}).`);
