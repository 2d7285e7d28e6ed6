import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { listed } from '../../../saves/words';
import { decimal, percentage } from '../../../sim/standings';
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
import { GAMES_FOR_AIMS, suitsAims } from './aims';
import type { Batch } from './batch';
import { type Change, isMean } from './comparison';
import { ENDING_NAMES, ENDINGS } from './names';
import type { MapStanding } from './results';
import { PART_KIND_NAMES } from './subjects';
import type { BatchSummary, JudgedResults } from './summary';

const MAP = [...STANDING, 'First placer won', 'Kills', 'Wipe-outs'];
function mapRow(map: MapStanding): string[] {
  return [...standing(map), percentage(map.firstPlacer.winRate), decimal(map.kills), percentage(map.wipeRate)];
}

const HINT = `  Only a hint: the aims are for ${GAMES_FOR_AIMS} or more veteran games, with the kits or random builds, on the zoned maps.`;

function resultLines(batch: Batch, results: JudgedResults): string[] {
  const { games, failed, contenders, maps, kits, perGame, endings, actionShare } = results;
  const finished = games - failed;
  const head = headLines(results);
  if (finished === 0) return head;
  // A kit's pilot and parts never leave it, so their rows would only repeat its own.
  const { pilots, parts } = kits.length > 0 ? { pilots: [], parts: [] } : results;
  const partRows = parts.map((part) => standing({ ...part, name: `${PART_KIND_NAMES[part.kind]}: ${part.name}` }));
  const endingRows = ENDINGS.map((id) => [ENDING_NAMES[id], String(endings[id]), percentage(endings[id] / finished)]);
  const actionRows = ACTIONS.map((action) => [ACTION_NAMES[action], percentage(actionShare[action])]);
  return [
    ...head,
    `A game took ${decimal(perGame.rounds)} rounds and ${Math.round(perGame.decisions ?? 0)} decisions on average.`,
    ...aimLines(results.aims),
    ...(suitsAims(batch, results) ? [] : [HINT]),
    ...table('Side', STANDING, [...contenders, results.firstPlacer, results.comeback].map(standing)),
    ...table(`${contenders[0].name}, by map`, MAP, maps.map(mapRow)),
    ...table('Trio', STANDING, results.trios.map(standing)),
    ...table(batch.rosters === 'kits' ? 'Kit' : 'Mech', MECH, kits.map(mechRow)),
    ...table('Pilot', MECH, pilots.map(mechRow)),
    ...table('Part', STANDING, partRows),
    ...table('Weapon, in a game', WEAPON, results.weapons.map(weaponRow)),
    ...table('Ending', ['Games', 'Share'], endingRows),
    ...table('Action', ['Share'], actionRows),
  ];
}

const CHANGE_NAMES: Record<Change['table'], string> = {
  weaponDamage: 'Damage',
  mechDamage: 'Damage',
  perGame: 'In a game',
  endings: 'Ending',
  actions: 'Action',
  volleys: 'Volleys',
  wins: 'Wins',
  kits: 'Wins',
  trios: 'Wins',
  pilots: 'Wins, pilot',
  parts: 'Wins, part',
};

function setting({ rosters, teams }: Batch, { seed, bots, budgets, maps }: BatchSummary): string {
  const players = bots.map((name, at) => (budgets[at] ? `${name} (budget ${budgets[at]})` : name)).join(' against ');
  const mechs = typeof rosters === 'string' ? { kits: 'the kits', random: 'random builds' }[rosters] : 'rosters';
  const picked = teams === 'drawn' ? 'drawn from the seed' : 'picked by the bots';
  return `Seed ${seed}: ${players}, with ${mechs} in teams ${picked}, on ${listed(maps.map(({ name }) => name))}.`;
}

export const summaryText = (batch: Batch, summary: BatchSummary): string =>
  wholeText<JudgedResults, Change>(summary, {
    setting: setting(batch, summary),
    resultLines: (results) => resultLines(batch, results),
    changeName: ({ table, name }) => `${CHANGE_NAMES[table]}: ${name}`,
    isMean,
    isAlwaysShown: ({ table }) => ['perGame', 'wins', 'kits'].includes(table),
    untriedHint: 'See --random-builds, --rules and --map.',
    footnote: 'A mech, trio or part counts only in games where one side alone fielded it.',
  });
