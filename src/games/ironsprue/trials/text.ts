import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { counted, listed } from '../../../saves/words';
import { decimal, percentage } from '../../../sim/standings';
import { aimLines, CHANGE, changeRow, failureLines, STANDING, standing, table } from '../../../sim/tables/results';
import { oneLine } from '../../../sim/tables/text';
import { balanceAims, GAMES_FOR_AIMS, suitsAims } from './aims';
import type { Batch } from './batch';
import { type Change, type Comparison, isMean } from './comparison';
import { ENDINGS } from './measures';
import type { MechStanding, Results } from './results';
import { ENDING_NAMES, PART_KIND_NAMES } from './subjects';
import type { BatchSummary } from './summary';

const MECH = [...STANDING, 'Damage', 'Kills', 'Survived'];
const mech = (row: MechStanding): string[] => [
  ...standing(row),
  decimal(row.damage),
  decimal(row.kills),
  percentage(row.survival),
];

const HINT = `  Only a hint: the aims are for ${GAMES_FOR_AIMS} or more veteran games, with the kits or random builds, on the zoned maps.`;

function resultLines(batch: Batch, results: Results): string[] {
  const { games, failed, draws, contenders, maps, kits, parts, perGame } = results;
  const finished = games - failed;
  const wins = contenders.map(({ name, wins }) => `${counted(wins, 'win')} for ${name}`);
  const head = [
    '',
    `== ${results.pack} ==`,
    `${counted(games, 'bot game')}: ${wins.join(', ')}, ${counted(draws, 'draw')}, ${failed} failed.`,
    results.verdict,
  ];
  if (finished === 0) return head;
  return [
    ...head,
    `A game took ${decimal(perGame.rounds)} rounds and ${Math.round(perGame.decisions ?? 0)} decisions on average.`,
    ...aimLines(balanceAims(batch, results)),
    ...(suitsAims(batch, results) ? [] : [HINT]),
    ...table('Side', STANDING, [...contenders, results.firstPlacer, results.comeback].map(standing)),
    ...table(
      `${contenders[0].name}, by map`,
      [...STANDING, 'First placer won', 'Kills', 'Wipe-outs'],
      maps.map((map) => [
        ...standing(map),
        percentage(map.firstPlacer.winRate),
        decimal(map.kills),
        percentage(map.wipeRate),
      ]),
    ),
    ...table('Trio', STANDING, results.trios.map(standing)),
    ...table(batch.rosters === 'kits' ? 'Kit' : 'Mech', MECH, kits.map(mech)),
    // A kit's pilot and parts never leave it, so their rows would only repeat its own.
    ...(kits.length > 0
      ? []
      : [
          ...table('Pilot', MECH, results.pilots.map(mech)),
          ...table(
            'Part',
            STANDING,
            parts.map((part) => standing({ ...part, name: `${PART_KIND_NAMES[part.kind]}: ${part.name}` })),
          ),
        ]),
    ...table(
      'Weapon, in a game',
      ['Carried', 'Damage', '95% interval', 'Uses', 'For each use', 'Kills'],
      results.weapons.map(({ name, carried, damage, low, high, uses, damagePerUse, kills }) => [
        name,
        String(carried),
        decimal(damage),
        low === null ? '–' : `${decimal(low)} to ${decimal(high)}`,
        ...[uses, damagePerUse, kills].map(decimal),
      ]),
    ),
    ...table(
      'Ending',
      ['Games', 'Share'],
      ENDINGS.map((id) => [ENDING_NAMES[id], String(results.endings[id]), percentage(results.endings[id] / finished)]),
    ),
    ...table(
      'Action',
      ['Share'],
      ACTIONS.map((action) => [ACTION_NAMES[action], percentage(results.actionShare[action])]),
    ),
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
