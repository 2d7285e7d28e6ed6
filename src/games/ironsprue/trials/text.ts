import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { columnLines, oneLine } from '../../../sim/tables/text';
import { counted, listed } from '../../../saves/words';
import { balanceAims, GAMES_FOR_AIMS, suitsAims } from './aims';
import type { Batch } from '../../../sim/batch';
import { type Change, type Comparison, isMean } from './comparison';
import { ENDINGS } from '../../../sim/measures';
import { evenText, type MechStanding, percentage, type Results, type Standing } from './results';
import { ENDING_NAMES, PART_KIND_NAMES } from './subjects';
import type { Summary } from './summary';

const decimal = (value: number | null): string => value?.toFixed(2) ?? '–';

const table = (title: string, headings: string[], rows: string[][]): string[] =>
  rows.length === 0 ? [] : ['', ...columnLines([title, ...headings], rows)];

const STANDING = ['Games', 'Won', '95% interval', ' '];
function standing(row: Standing): string[] {
  const { name, games, winRate, low, high, noise } = row;
  const interval = games === 0 ? '–' : `${percentage(low)} to ${percentage(high)}${evenText(row)}`;
  return [name, String(games), percentage(winRate), interval, noise ? '' : '*'];
}

const MECH = [...STANDING, 'Damage', 'Kills', 'Survived'];
const mech = (row: MechStanding): string[] => [
  ...standing(row),
  decimal(row.damage),
  decimal(row.kills),
  percentage(row.survival),
];

function aimLines(batch: Batch, results: Results): string[] {
  const aims = balanceAims(batch, results);
  const rows = aims.map(({ name, found, aim, met }) => [name, found, aim, met === null ? '–' : met ? 'met' : 'MISSED']);
  const meant = `${GAMES_FOR_AIMS} or more veteran games, with the kits or random builds, on the zoned maps`;
  return [
    ...table('Balance', ['Found', 'Aim', ' '], rows),
    ...aims.flatMap(({ aim, outside }) => (outside.length === 0 ? [] : [`  Outside ${aim}: ${outside.join('; ')}.`])),
    ...(suitsAims(batch, results) ? [] : [`  Only a hint: the aims are for ${meant}.`]),
  ];
}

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
    ...aimLines(batch, results),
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

function changeRow(change: Change): string[] {
  const { table, name, before, after, difference, low, high, noise } = change;
  const show = isMean(change) ? decimal : percentage;
  const signed = (value: number): string => `${value < 0 ? '−' : '+'}${show(Math.abs(value))}`;
  const figures = [
    show(before),
    show(after),
    signed(difference),
    low === null ? 'too few games' : `${signed(low)} to ${signed(high)}`,
  ];
  return [`${CHANGE_NAMES[table]}: ${name}`, ...figures, noise ? '' : '*'];
}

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
    ...table('Figure', ['Before', 'After', 'Change', '95% interval', ' '], shown.map(changeRow)),
    ...(shown.length < changes.length ? [`  The other ${changes.length - shown.length} may be only noise.`] : []),
  ];
}

function setting({ rosters, teams }: Batch, { seed, bots, budgets, maps }: Summary): string {
  const players = bots.map((name, at) => (budgets[at] ? `${name} (budget ${budgets[at]})` : name)).join(' against ');
  const mechs = typeof rosters === 'string' ? { kits: 'the kits', random: 'random builds' }[rosters] : 'rosters';
  const picked = teams === 'drawn' ? 'drawn from the seed' : 'picked by the bots';
  return `Seed ${seed}: ${players}, with ${mechs} in teams ${picked}, on ${listed(maps.map(({ name }) => name))}.`;
}

export function summaryText(batch: Batch, summary: Summary): string {
  const { against, comparison, failures } = summary;
  const unlisted = summary.failed + (against?.failed ?? 0) - failures.length;
  const lines = [
    setting(batch, summary),
    ...resultLines(batch, summary),
    ...(against ? resultLines(batch, against) : []),
    ...(against && comparison ? comparisonLines(comparison, summary.pack, against.pack) : []),
    '',
    '* More than noise. A mech, trio or part counts only in games where one side alone fielded it.',
    ...(failures.length === 0 ? [] : ['', '== Failed games ==']),
    ...failures.map(({ game, edition, message }) => {
      return `Game ${game}${against ? ` under ${[summary.pack, against.pack][edition] ?? ''}` : ''}: ${message}`;
    }),
    ...(unlisted > 0 ? [`And ${unlisted} more.`] : []),
  ];
  return `${lines.map(oneLine).join('\n')}\n`;
}
