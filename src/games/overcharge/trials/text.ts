import { listed } from '../../../saves/words';
import { decimal, type MechStanding, percentage, type Standing } from '../../../sim/standings';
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
import { sharesOf } from './shares';
import type { BatchSummary, JudgedResults } from './summary';

function duelLines({ contenders, firstSide, comeback, maps, squads, frames, gear }: JudgedResults): string[] {
  const mapRows = maps.map((map) => [...standing(map), percentage(map.firstSide.winRate), decimal(map.kills)]);
  return [
    ...table('Side', STANDING, [...contenders, firstSide, comeback].map(standing)),
    ...table(`${contenders[0].name}, by map`, [...STANDING, 'Opener wins', 'Kills'], mapRows),
    ...table('Squad', STANDING, squads.map(standing)),
    ...table('Frame', MECH, frames.map(mechRow)),
    ...table('Gear', STANDING, gear.map(standing)),
  ];
}

/** A sortie is not meant to be even, so nothing is starred. */
function sortieLines({ squads, battles, frames, enemies }: JudgedResults): string[] {
  const [fought, fielded] = [STANDING.slice(0, -1), ['Fielded', ...MECH.slice(STANDING.length)]];
  const unstarred = (row: Standing): string[] => standing(row).slice(0, -1);
  const record = (row: MechStanding): string[] => [row.name, String(row.fielded), ...mechRow(row).slice(-3)];
  return [
    ...table('Squad', fought, squads.map(unstarred)),
    ...table(
      'Battle',
      [...fought, 'Rounds'],
      battles.map((row) => [...unstarred(row), decimal(row.rounds)]),
    ),
    ...table('Frame, in a sortie', fielded, frames.map(record)),
    ...table('Enemy or captive, in a battle', fielded, enemies.map(record)),
  ];
}

const SHARE_TITLES = {
  sights: 'Turns up in games',
  endings: 'Ending',
  actions: 'Action',
  damage: 'HP lost to',
} as const;

function resultLines(batch: Batch, results: JudgedResults): string[] {
  const { mode } = batch;
  if (results.games === results.failed) return headLines(results);
  const shares: Record<string, [string, number][]> = sharesOf(mode, results);
  const means = Object.entries(PER_GAME_NAMES[mode]).map(([id, name]) => [name, decimal(results.perGame[id] ?? null)]);
  return [
    ...headLines(results),
    ...aimLines(results.aims),
    ...(suitsAims(batch, results) ? [] : [`  Only a hint: the aims are for ${AIMS_ARE_FOR[mode]}.`]),
    ...(mode === 'duel' ? duelLines : sortieLines)(results),
    ...table(`Weapon, in a ${mode}`, WEAPON, results.weapons.map(weaponRow)),
    ...table(`In a ${mode}`, ['Mean'], means),
    ...Object.entries(SHARE_TITLES).flatMap(([key, title]) =>
      table(
        title,
        ['Share'],
        (shares[key] ?? []).map(([name, share]) => [name, percentage(share)]),
      ),
    ),
  ];
}

const CHANGE_NAMES: Record<Change['table'], string> = {
  ...SHARE_TITLES,
  wins: 'Wins',
  squads: 'Wins, squad',
  battles: 'Wins, battle',
  frames: 'Wins, frame',
  gear: 'Wins, gear',
  weaponDamage: 'Damage',
  mechDamage: 'Damage',
  enemyDamage: 'Damage',
  perGame: 'In a game',
  turns: 'Mechs’ turns',
};

export function summaryText(batch: Batch, summary: BatchSummary): string {
  const { mode, seed, bots, maps } = summary;
  const fielded = hasRosters(batch) ? 'rosters' : 'the ready-made squads';
  const isDuel = mode === 'duel';
  return wholeText<JudgedResults, Change>(summary, {
    setting: isDuel
      ? `Seed ${seed}: ${bots.join(' against ')} in duels with ${fielded}, on ${listed(maps.map(({ name }) => name))}.`
      : `Seed ${seed}: sorties with ${fielded}, played by ${bots.join(' against ')} as the GM.`,
    resultLines: (results) => resultLines(batch, results),
    changeName: (change) => `${CHANGE_NAMES[change.table]}: ${change.name}`,
    isMean,
    isAlwaysShown: (change) => ['perGame', 'wins', 'squads', 'turns'].includes(change.table),
    untriedHint: 'See --mode, --map and --roster.',
    footnote: isDuel
      ? 'A squad, a frame or a piece of gear counts only in duels where one side alone fielded it.'
      : 'A battle counts only in sorties that drew it and reached it.',
  });
}
