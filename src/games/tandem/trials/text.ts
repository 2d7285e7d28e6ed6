import { counted, listed } from '../../../saves/words';
import { decimal, type MechStanding, percentage } from '../../../sim/standings';
import {
  aimLines,
  headLines,
  MECH,
  mechRow,
  STANDING,
  standing,
  table,
  WEAPON,
  weaponRow,
  wholeText,
} from '../../../sim/tables/results';
import { AIMS_ARE_FOR, suitsAims } from './aims';
import { type Batch, hasRosters } from './batch';
import { type Change, isMean } from './comparison';
import { PER_GAME_NAMES } from './names';
import type { BattleStanding, MapStanding, OrderStanding } from './results';
import { sharesOf } from './shares';
import type { BatchSummary, JudgedResults } from './summary';

const MOST_LOADOUTS = 5;

const MAP = [...STANDING, 'Ties won', 'Kills'];
const mapRow = (map: MapStanding): string[] => [
  ...standing(map),
  percentage(map.firstSide.winRate),
  decimal(map.kills),
];

const ORDER = [...STANDING, 'In loadouts', 'In good ones'];
const orderRow = (row: OrderStanding): string[] => [...standing(row), ...[row.chosen, row.inGood].map(percentage)];

/** A career is not meant to be even, so nothing is starred. */
const FOUGHT = STANDING.slice(0, -1);
const BATTLE = [...FOUGHT, 'Rounds', 'Kills', 'Mechs lost', 'Most enemies'];
const battleRow = (row: BattleStanding): string[] => [
  ...standing(row).slice(0, -1),
  ...[row.rounds, row.kills, row.mechsLost, row.crowd].map(decimal),
];

const FIELDED = ['Fielded', ...MECH.slice(STANDING.length)];
const fieldedRow = (row: MechStanding): string[] => [row.name, String(row.fielded), ...mechRow(row).slice(-3)];

const duelLines = (results: JudgedResults): string[] => [
  ...table('Side', STANDING, [...results.contenders, results.firstSide, results.comeback].map(standing)),
  ...table(`${results.contenders[0].name}, by map`, MAP, results.maps.map(mapRow)),
  ...table('Chassis', MECH, results.chassis.map(mechRow)),
  ...table('Addition', STANDING, results.additions.map(standing)),
  ...table('Side with more of an Order', ORDER, results.orders.map(orderRow)),
  ...table('Best loadouts', STANDING, results.goodLoadouts.slice(0, MOST_LOADOUTS).map(standing)),
];

const careerLines = (results: JudgedResults): string[] => [
  ...table(
    'Mission',
    FOUGHT,
    results.missions.map((mission) => standing(mission).slice(0, -1)),
  ),
  ...table('Battle', BATTLE, results.battles.map(battleRow)),
  ...table('Chassis, in a mission', FIELDED, results.chassis.map(fieldedRow)),
  ...table('Enemy or ally, in a battle', FIELDED, results.enemies.map(fieldedRow)),
];

function resultLines(batch: Batch, results: JudgedResults): string[] {
  const { mode } = batch;
  if (results.games === results.failed) return headLines(results);
  const shares = sharesOf(mode, results);
  const shareTable = (title: string, rows: [string, number][]): string[] =>
    table(
      title,
      ['Share'],
      rows.map(([name, share]) => [name, percentage(share)]),
    );
  const means = Object.entries(PER_GAME_NAMES[mode]).map(([id, name]) => [name, decimal(results.perGame[id] ?? null)]);
  const span = mode === 'duel' ? 'duel' : 'mission';
  return [
    ...headLines(results),
    ...aimLines(results.aims),
    ...(suitsAims(batch, results) ? [] : [`  Only a hint: the aims are for ${AIMS_ARE_FOR[mode]}.`]),
    ...(mode === 'duel' ? duelLines : careerLines)(results),
    ...table(`Weapon, in a ${span}`, WEAPON, results.weapons.map(weaponRow)),
    ...table(`Order, in a ${span}`, WEAPON, results.orderUses.map(weaponRow)),
    ...table(`In a ${mode}`, ['Mean'], means),
    ...shareTable('Missions lost', shares.missionsLost),
    ...shareTable('Ending', shares.endings),
    ...shareTable('Speed', shares.speeds),
    ...shareTable('Action', shares.actions),
    ...shareTable('Metal lost to', shares.damage),
  ];
}

const CHANGE_NAMES: Record<Change['table'], string> = {
  wins: 'Wins',
  missions: 'Wins, mission',
  battles: 'Wins, battle',
  chassis: 'Wins',
  orders: 'Wins, Order',
  additions: 'Wins, addition',
  weaponDamage: 'Damage',
  orderDamage: 'Damage',
  mechDamage: 'Damage',
  enemyDamage: 'Damage',
  perGame: 'In a game',
  speeds: 'Speed',
  actions: 'Action',
  damage: 'Metal lost to',
  endings: 'Ending',
};

function setting(batch: Batch, { mode, seed, bots, level, crews, maps }: BatchSummary): string {
  const fielded = hasRosters(batch) ? 'rosters' : 'dealt crews';
  return mode === 'duel'
    ? `Seed ${seed}: ${bots.join(' against ')} in duels at level ${level}, with ${fielded}, on ${listed(maps.map(({ name }) => name))}.`
    : `Seed ${seed}: careers of ${counted(crews, 'crew')} played by ${bots[0]}, with ${fielded}, against ${bots[1]} as the GM.`;
}

export const summaryText = (batch: Batch, summary: BatchSummary): string =>
  wholeText<JudgedResults, Change>(summary, {
    setting: setting(batch, summary),
    resultLines: (results) => resultLines(batch, results),
    changeName: ({ table, name }) => `${CHANGE_NAMES[table]}: ${name}`,
    isMean,
    isAlwaysShown: ({ table }) => ['perGame', 'wins', 'missions', 'chassis'].includes(table),
    untriedHint: 'See --mode, --level and --map.',
    footnote:
      batch.mode === 'duel'
        ? 'A chassis or addition counts only in duels where one side alone fielded it.'
        : 'A battle counts only in careers that reached it.',
  });
