import { counted, listed } from '../../../saves/words';
import { sideLines } from '../../../sim/modes/tables';
import { decimal, percentage } from '../../../sim/standings';
import {
  FIELDED,
  fieldedRow,
  FOUGHT,
  foughtRow,
  MECH,
  mechRow,
  STANDING,
  standing,
  table,
  WEAPON,
  weaponRow,
  wholeText,
} from '../../../sim/tables/results';
import { type Batch, hasRosters } from './batch';
import { figures } from './figures';
import type { BattleStanding, OrderStanding, Results } from './results';
import type { BatchSummary } from './summary';

const MOST_LOADOUTS = 5;

const ORDER = [...STANDING, 'In loadouts', 'In good ones'];
const orderRow = (row: OrderStanding): string[] => [...standing(row), ...[row.chosen, row.inGood].map(percentage)];

const BATTLE = [...FOUGHT, 'Rounds', 'Kills', 'Mechs lost', 'Most enemies'];
const battleRow = (row: BattleStanding): string[] => [
  ...foughtRow(row),
  ...[row.rounds, row.kills, row.mechsLost, row.crowd].map(decimal),
];

const duelLines = (results: Results): string[] => [
  ...sideLines(results, 'Ties won'),
  ...table('Chassis', MECH, results.chassis.map(mechRow)),
  ...table('Addition', STANDING, results.additions.map(standing)),
  ...table('Side with more of an Order', ORDER, results.orders.map(orderRow)),
  ...table('Best loadouts', STANDING, results.goodLoadouts.slice(0, MOST_LOADOUTS).map(standing)),
];

const careerLines = (results: Results): string[] => [
  ...table('Mission', FOUGHT, results.missions.map(foughtRow)),
  ...table('Battle', BATTLE, results.battles.map(battleRow)),
  ...table('Chassis, in a mission', FIELDED, results.chassis.map(fieldedRow)),
  ...table('Enemy or ally, in a battle', FIELDED, results.enemies.map(fieldedRow)),
];

function resultLines({ mode }: Batch, results: Results): string[] {
  const span = mode === 'duel' ? 'duel' : 'mission';
  return [
    ...(mode === 'duel' ? duelLines : careerLines)(results),
    ...table(`Weapon, in a ${span}`, WEAPON, results.weapons.map(weaponRow)),
    ...table(`Order, in a ${span}`, WEAPON, results.orderUses.map(weaponRow)),
  ];
}

function setting(batch: Batch, { mode, seed, bots, level, crews, maps }: BatchSummary): string {
  const fielded = hasRosters(batch) ? 'rosters' : 'dealt crews';
  return mode === 'duel'
    ? `Seed ${seed}: ${bots.join(' against ')} in duels at level ${level}, with ${fielded}, on ${listed(maps.map(({ name }) => name))}.`
    : `Seed ${seed}: careers of ${counted(crews, 'crew')} played by ${bots[0]}, with ${fielded}, against ${bots[1]} as the GM.`;
}

export const summaryText = (batch: Batch, summary: BatchSummary): string =>
  wholeText<Batch, Results>(batch, summary, {
    figures,
    setting: setting(batch, summary),
    resultLines: (results) => resultLines(batch, results),
    listed: ['missionsLost', 'speeds', 'damage'],
    alwaysCompared: ['missions', 'chassis'],
    untriedHint: 'See --mode, --level and --map.',
    footnote:
      batch.mode === 'duel'
        ? 'A chassis or addition counts only in duels where one side alone fielded it.'
        : 'A battle counts only in careers that reached it.',
  });
