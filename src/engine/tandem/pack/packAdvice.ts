import { placed, type PlacedFault } from '../../core/packFaults';
import { boardOf } from '../board/map';
import { groundOf } from '../board/mapFaults';
import { TOP_LEVEL } from './crewPlan';
import { indexOf } from './lookup';
import { forceName, inEachBattle, roundLimit, squareOf } from './missionFaults';
import type { BattlePlan } from './missions';
import type { Pack } from './pack';
import { barredMaps, mapBar } from './playableMaps';

function* unusedItems(pack: Pack): Generator<PlacedFault> {
  const { chassis, modules, orders, enemies, missions, numbers } = pack;
  const carried = new Set([
    ...chassis.flatMap(({ primary, auxiliary }) => [primary, auxiliary]),
    ...[...modules, ...orders].flatMap((item) => ('weapon' in item ? item.weapon : [])),
    ...enemies.flatMap(({ weapons }) => weapons),
  ]);
  for (const [place, { id, name, supply }] of pack.weapons.entries()) {
    if (supply === 'special' && !carried.has(id))
      yield placed(['weapons', place, 'supply'], `${name} cannot be added to a mech, and nothing comes with it.`);
  }
  for (const [place, { name, points }] of orders.entries()) {
    if (points > numbers.crew.orderPoints + TOP_LEVEL)
      yield placed(['orders', place, 'points'], `T19: no Operator can afford ${name}.`);
  }
  const fielded = missions.flatMap(({ battles }) => battles.flatMap(({ forces }) => forces.map(({ enemy }) => enemy)));
  for (const [place, { id, name, rank, orders: called }] of enemies.entries()) {
    if (!fielded.includes(id)) yield placed(['enemies', place, 'name'], `${name} is in no mission.`);
    if (rank !== 'elite' && called.length > 0)
      yield placed(['enemies', place, 'orders'], `T25: ${name} has no Operator to call its Orders.`);
  }
}

function* battleAdvice(pack: Pack, battle: BattlePlan): Generator<PlacedFault> {
  const map = indexOf(pack).maps.get(battle.map);
  if (!map || mapBar(pack, map)) return;
  const board = boardOf(map);
  const fights = ({ enemy, role }: BattlePlan['forces'][number]): boolean =>
    role !== 'ally' && indexOf(pack).enemies.get(enemy)?.rank !== 'structure';
  if (!battle.forces.some(fights))
    yield placed(['forces'], 'No enemy takes a turn, so the battle is won as it begins.');
  for (const [place, force] of battle.forces.entries()) {
    const [name, square] = [forceName(pack, force), squareOf(force)];
    if (force.round > roundLimit(pack, battle))
      yield placed(['forces', place, 'round'], `${name} would arrive after the last round.`);
    if (force.role !== 'ally' && !board.solid[square] && !groundOf(board).has(square))
      yield placed(['forces', place], `${name} stands where the players cannot walk.`);
  }
}

function* careerAdvice({ missions, numbers }: Pack): Generator<PlacedFault> {
  if (missions.length === 0) yield placed(['missions'], 'T30: with no mission, the pack has duels and no career.');
  else if (numbers.career.missionsToSpare >= missions.length)
    yield placed(['numbers', 'career', 'missionsToSpare'], 'T30: a career is won even if every mission fails.');
}

/** Where a pack has a piece that is of no use, or probably not what was meant. None of it stops a game. */
export const packAdvice = (pack: Pack): PlacedFault[] => [
  ...unusedItems(pack),
  ...inEachBattle(pack, (battle) => battleAdvice(pack, battle)),
  ...careerAdvice(pack),
  ...barredMaps(pack),
];
