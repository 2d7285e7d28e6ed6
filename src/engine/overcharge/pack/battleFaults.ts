import type { Hex } from '../../core/hex';
import { placed, type PlacedFault } from '../../core/packFaults';
import { footprintAt, type Shape } from '../board/footprint';
import { hexName } from '../board/hexName';
import { type Board, boardOf } from '../board/map';
import { whyNoRoom } from '../board/mapFaults';
import { standingOf } from '../board/site';
import { groundOf, hexOf, isWithinReach, shapeOf, shutSite } from '../board/survey';
import { type BattlePlan, MOST_ENEMIES } from './battles';
import { indexOf } from './lookup';
import type { Pack } from './pack';
import { mapBar, mapNeeds } from './playableMaps';
import { LEAST_PILOTS, MOST_PILOTS } from './squad';

export type Force = BattlePlan['forces'][number];

export const forceName = (pack: Pack, force: Force): string =>
  `${indexOf(pack).enemies.get(force.enemy)?.name ?? 'The unit'} at ${hexName(hexOf(force))}`;

/** O6. The GM's side has the second end's orientation. */
export function forceShape(pack: Pack, force: Pick<Force, 'enemy'>): Shape {
  const enemy = indexOf(pack).enemies.get(force.enemy);
  return shapeOf(enemy && enemy.kind !== 'infantry' ? enemy.size : 0, true);
}

export const forceHexes = (pack: Pack, force: Force): readonly Hex[] =>
  footprintAt(forceShape(pack, force), hexOf(force));

/** What is found in each battle, placed in the pack and named. */
export const inEachBattle = (pack: Pack, find: (battle: BattlePlan) => Iterable<PlacedFault>): PlacedFault[] =>
  pack.battles.flatMap((battle, place) =>
    Array.from(find(battle), ({ at, message }) => placed(['battles', place, ...at], `${battle.name}: ${message}`)),
  );

function* forceFaults(pack: Pack, force: Force, board: Board): Generator<[key: string[], why: string]> {
  const [enemy, hex] = [indexOf(pack).enemies.get(force.enemy), hexOf(force)];
  if (!enemy) yield [['enemy'], `is "${force.enemy}", which is not among the enemies`];
  else if (force.role === 'captive' && enemy.kind !== 'infantry')
    yield [['role'], 'is a captive, and only infantry can be'];
  else if (force.role === 'parked' && enemy.kind !== 'mech') yield [['role'], 'is parked, and only a mech can be'];
  if (!board.terrain[hex]) yield [[], 'is off the map'];
  else if (!standingOf(shutSite(board), forceShape(pack, force)).fits.includes(1))
    yield [[], 'fits nowhere on the map'];
  else if (force.role === 'captive' && !isWithinReach(board, groundOf(board, mapNeeds(pack).largest), hex))
    yield [[], 'is a captive who cannot be reached without flying'];
}

/** O34. A goal must be within reach of the smallest squad, by the round limit. */
function whyNoGoal(pack: Pack, { goal: { kind, count }, forces }: BattlePlan, board: Board): string | undefined {
  const { rounds } = pack.numbers.sortie;
  const number = (thing: string): number => board.things.filter((each) => each.kind === thing).length;
  const map = `the map ${board.map.name}`;
  if (kind === 'hold') {
    const most = rounds * number('terminal');
    if (most === 0) return `${map} has no terminal`;
    return count > most ? `it needs ${count}, and every terminal held in every round counts ${most}` : undefined;
  }
  if (kind === 'sabotage')
    return count > number('works') ? `it needs ${count} works, and ${map} has ${number('works') || 'none'}` : undefined;
  if (board.exits.length === 0) return `${map} has no exit`;
  const captives = forces.filter(
    ({ role, round, pilots = LEAST_PILOTS }) => role === 'captive' && round <= rounds && pilots <= LEAST_PILOTS,
  );
  return kind === 'rescue' && count > captives.length
    ? `it needs ${count} rescued, and a squad of ${LEAST_PILOTS} finds ${captives.length || 'none'} to rescue`
    : undefined;
}

function* faultsIn(pack: Pack, battle: BattlePlan): Generator<PlacedFault, void, void> {
  const { forces } = battle;
  const map = indexOf(pack).maps.get(battle.map);
  if (!map) return yield placed(['map'], `Its map, "${battle.map}", is not in the pack.`);
  const [board, bar] = [boardOf(map), mapBar(pack, map)];
  if (bar) return yield placed(['map'], bar);
  for (const [place, force] of forces.entries()) {
    for (const [key, why] of forceFaults(pack, force, board))
      yield placed(['forces', place, ...key], `${forceName(pack, force)} ${why}.`);
  }
  const { length } = forces.filter(({ role }) => role === 'enemy');
  if (length > MOST_ENEMIES) yield placed(['forces'], `It has ${length} enemies, and O1 allows ${MOST_ENEMIES}.`);
  const taken = forces.flatMap((force) => (force.round === 1 ? forceHexes(pack, force) : []));
  const crowded = whyNoRoom(board, 0, { ...mapNeeds(pack), squad: MOST_PILOTS }, taken);
  if (crowded) yield placed(['map'], `${crowded.text}.`);
  const why = whyNoGoal(pack, battle, board);
  if (why) yield placed(['goal', 'kind'], `The goal cannot be met, since ${why}.`);
}

export const battleFaults = (pack: Pack): PlacedFault[] => inEachBattle(pack, (battle) => faultsIn(pack, battle));
