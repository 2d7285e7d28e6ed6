import { placed, type PlacedFault } from '../../core/packFaults';
import { type Square, squareAt } from '../../core/square';
import { squareName } from '../../core/squareName';
import { type Board, boardOf, isOnMap } from '../board/map';
import { groundOf } from '../board/mapFaults';
import { MOST_CREWS } from './crewPlan';
import { indexOf } from './lookup';
import type { BattlePlan } from './missions';
import type { Pack } from './pack';
import { mapBar } from './playableMaps';

/** T30. */
const FEWEST_CREWS = 2;

type Force = BattlePlan['forces'][number];

export const squareOf = ({ column, row }: { column: number; row: number }): Square => squareAt(column, row);
export const roundLimit = (pack: Pack, battle: BattlePlan): number => battle.rounds ?? pack.numbers.career.rounds;
export const forceName = (pack: Pack, force: Force): string =>
  `${indexOf(pack).enemies.get(force.enemy)?.name ?? 'The unit'} at ${squareName(squareOf(force))}`;

/** What is found in each battle, placed in the pack and named by its mission. */
export const inEachBattle = (pack: Pack, find: (battle: BattlePlan) => Iterable<PlacedFault>): PlacedFault[] =>
  pack.missions.flatMap(({ name, battles }, mission) =>
    battles.flatMap((battle, place) =>
      Array.from(find(battle), ({ at, message }) =>
        placed(['missions', mission, 'battles', place, ...at], `${name}, battle ${place + 1}: ${message}`),
      ),
    ),
  );

function whyNoFooting(board: Board, square: Square): string | undefined {
  if (!isOnMap(board, square)) return 'is off the map';
  if (board.walls[square]) return 'is in a wall';
  return board.solid[square] ? 'is in low cover' : undefined;
}

function* forceFaults(pack: Pack, { forces }: BattlePlan, board: Board): Generator<PlacedFault> {
  for (const [place, force] of forces.entries()) {
    const [at, name, square] = [['forces', place], forceName(pack, force), squareOf(force)];
    if (!indexOf(pack).enemies.has(force.enemy))
      yield placed([...at, 'enemy'], `${name} is "${force.enemy}", which is not among the enemies.`);
    const footing = whyNoFooting(board, square);
    if (footing) yield placed(at, `${name} ${footing}.`);
    else if (force.round === 1 && board.ends[0].includes(square))
      yield placed(at, `${name} begins on the players’ deployment squares.`);
    else if (forces.slice(0, place).some((other) => squareOf(other) === square && other.round === force.round))
      yield placed(at, `${name} arrives on the same square as another, in the same round.`);
  }
}

function* crateFaults(pack: Pack, { crates }: BattlePlan, board: Board): Generator<PlacedFault> {
  for (const [place, crate] of crates.entries()) {
    const [at, square] = [['crates', place], squareOf(crate)];
    const name = `The crate at ${squareName(square)}`;
    if (crate.order !== undefined && !indexOf(pack).orders.has(crate.order))
      yield placed([...at, 'order'], `${name} holds "${crate.order}", which is not among the Orders.`);
    const footing = whyNoFooting(board, square);
    if (footing) yield placed(at, `${name} ${footing}.`);
    else if (!groundOf(board).has(square)) yield placed(at, `${name} cannot be reached.`);
    else if (crates.slice(0, place).some((other) => squareOf(other) === square))
      yield placed(at, `${name} shares its square with another.`);
  }
}

/** T25. A goal must be within reach of the smallest career, by the round limit. */
function whyNoGoal(pack: Pack, battle: BattlePlan, board: Board): string | undefined {
  const { kind, count = 1 } = battle.goal;
  const limit = roundLimit(pack, battle);
  const sure = battle.forces.filter(({ crews = FEWEST_CREWS }) => crews <= FEWEST_CREWS);
  const late = battle.forces.find(({ role, round }) => role === 'target' && round > limit);
  const tooLate = late && `${forceName(pack, late)} is a target, and arrives after the last round`;
  const tooLong = count > limit ? `it takes ${count} rounds, and the battle has ${limit}` : undefined;
  switch (kind) {
    case 'defeat':
      return sure.some(({ role, round }) => role !== 'ally' && round <= limit) ? tooLate : 'two crews meet no enemy';
    case 'scan':
      return sure.some(({ role }) => role === 'target') ? tooLate : 'two crews have no target to Scan';
    case 'recover':
      return count > battle.crates.length ? `there are too few crates to recover ${count}` : undefined;
    case 'hold':
      return board.beacon.length > 0 ? tooLong : `the map ${board.map.name} has no beacon`;
    case 'protect':
      return sure.some(({ role, round }) => role === 'ally' && round === 1)
        ? tooLong
        : 'two crews have no ally to protect from round 1';
    case 'escape':
      return board.exits.length > 0 ? undefined : `the map ${board.map.name} has no exit`;
  }
}

function* battleFaults(pack: Pack, battle: BattlePlan): Generator<PlacedFault, void, void> {
  const map = indexOf(pack).maps.get(battle.map);
  if (!map) return yield placed(['map'], `Its map, "${battle.map}", is not in the pack.`);
  const [board, bar] = [boardOf(map), mapBar(pack, map)];
  if (bar) return yield placed(['map'], bar);
  if (board.ends[0].length < MOST_CREWS)
    yield placed(['map'], `The map ${map.name} has too few deployment squares for ${MOST_CREWS} crews.`);
  if (board.squares.filter((square) => !board.solid[square]).length < battle.forces.length + MOST_CREWS)
    yield placed(['map'], `The map ${map.name} has no room for all who come to it.`);
  yield* forceFaults(pack, battle, board);
  yield* crateFaults(pack, battle, board);
  const { kind, count } = battle.goal;
  if (count === undefined && kind !== 'defeat' && kind !== 'scan')
    yield placed(['goal', 'count'], 'The goal needs a count.');
  const why = whyNoGoal(pack, battle, board);
  if (why) yield placed(['goal', 'kind'], `The goal cannot be met, since ${why}.`);
}

export const missionFaults = (pack: Pack): PlacedFault[] => inEachBattle(pack, (battle) => battleFaults(pack, battle));
