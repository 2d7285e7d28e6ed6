import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { counted, listed } from '../../../saves/words';
import { decimal, percentage } from '../../../sim/standings';
import { aimLines, CHANGE, changeRow, failureLines, STANDING, standing, table } from '../../../sim/tables/results';
import { oneLine } from '../../../sim/tables/text';
import { GAMES_FOR_AIMS, suitsAims } from './aims';
import type { Batch } from './batch';
import { type Change, type Comparison, isMean } from './comparison';
import { ENDING_NAMES, ENDINGS } from './measures';
import type { MapStanding, MechStanding, WeaponRecord } from './results';
import { PART_KIND_NAMES } from './subjects';
import type { BatchSummary, JudgedResults } from './summary';

const MECH = [...STANDING, 'Damage', 'Kills', 'Survived'];
function mechRow(mech: MechStanding): string[] {
  return [...standing(mech), decimal(mech.damage), decimal(mech.kills), percentage(mech.survival)];
}

const MAP = [...STANDING, 'First placer won', 'Kills', 'Wipe-outs'];
function mapRow(map: MapStanding): string[] {
  return [...standing(map), percentage(map.firstPlacer.winRate), decimal(map.kills), percentage(map.wipeRate)];
}

const WEAPON = ['Carried', 'Damage', '95% interval', 'Uses', 'For each use', 'Kills'];
function weaponRow({ name, carried, damage, low, high, uses, damagePerUse, kills }: WeaponRecord): string[] {
  const interval = low === null ? '–' : `${decimal(low)} to ${decimal(high)}`;
  return [name, String(carried), decimal(damage), interval, ...[uses, damagePerUse, kills].map(decimal)];
}

const HINT = `  Only a hint: the aims are for ${GAMES_FOR_AIMS} or more veteran games, with the kits or random builds, on the zoned maps.`;

function resultLines(batch: Batch, results: JudgedResults): string[] {
  const { games, failed, draws, contenders, maps, kits, perGame, endings, actionShare } = results;
  const finished = games - failed;
  const wins = contenders.map(({ name, wins }) => `${counted(wins, 'win')} for ${name}`);
  const head = [
    '',
    `== ${results.pack} ==`,
    `${counted(games, 'bot game')}: ${wins.join(', ')}, ${counted(draws, 'draw')}, ${failed} failed.`,
    results.verdict,
  ];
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

const row = (change: Change): string[] =>
  changeRow({ ...change, name: `${CHANGE_NAMES[change.table]}: ${change.name}` }, isMean(change));

function comparisonLines({ edits, untried, verdict, changes }: Comparison, before: string, after: string): string[] {
  const shown = changes.filter(({ table, noise }) => !noise || ['perGame', 'wins', 'kits'].includes(table));
  return [
    '',
    `== From ${before} to ${after}, on the same seeds ==`,
    edits.length === 0 ? 'The packs have the same content.' : `In ${after}: ${edits.join('; ')}.`,
    ...(untried.length > 0
      ? [`Not in these games: ${untried.join('; ')}. See --random-builds, --rules and --map.`]
      : []),
    verdict,
    ...table('Figure', CHANGE, shown.map(row)),
    ...(shown.length < changes.length ? [`  The other ${changes.length - shown.length} may be only noise.`] : []),
  ];
}

function setting({ rosters, teams }: Batch, { seed, bots, budgets, maps }: BatchSummary): string {
  const players = bots.map((name, at) => (budgets[at] ? `${name} (budget ${budgets[at]})` : name)).join(' against ');
  const mechs = typeof rosters === 'string' ? { kits: 'the kits', random: 'random builds' }[rosters] : 'rosters';
  const picked = teams === 'drawn' ? 'drawn from the seed' : 'picked by the bots';
  return `Seed ${seed}: ${players}, with ${mechs} in teams ${picked}, on ${listed(maps.map(({ name }) => name))}.`;
}

export function summaryText(batch: Batch, summary: BatchSummary): string {
  const { against, comparison } = summary;
  const lines = [
    setting(batch, summary),
    ...resultLines(batch, summary),
    ...(against ? resultLines(batch, against) : []),
    ...(against && comparison ? comparisonLines(comparison, summary.pack, against.pack) : []),
    '',
    '* More than noise. A mech, trio or part counts only in games where one side alone fielded it.',
    ...failureLines(summary),
  ];
  return `${lines.map(oneLine).join('\n')}\n`;
}
