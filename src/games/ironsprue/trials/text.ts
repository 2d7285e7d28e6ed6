import { listed } from '../../../saves/words';
import { decimal, percentage } from '../../../sim/standings';
import { MECH, mechRow, STANDING, standing, table, WEAPON, weaponRow, wholeText } from '../../../sim/tables/results';
import type { Batch } from './batch';
import { figures } from './figures';
import type { MapStanding, Results } from './results';
import { PART_KIND_NAMES } from './subjects';
import type { BatchSummary } from './summary';

const MAP = [...STANDING, 'First placer won', 'Kills', 'Wipe-outs'];
function mapRow(map: MapStanding): string[] {
  return [...standing(map), percentage(map.firstPlacer.winRate), decimal(map.kills), percentage(map.wipeRate)];
}

function resultLines({ rosters }: Batch, results: Results): string[] {
  const { contenders, maps, kits } = results;
  // A kit's pilot and parts never leave it, so their rows would only repeat its own.
  const { pilots, parts } = rosters === 'random' || rosters === 'mixed' ? results : { pilots: [], parts: [] };
  const partRows = parts.map((part) => standing({ ...part, name: `${PART_KIND_NAMES[part.kind]}: ${part.name}` }));
  return [
    ...table('Side', STANDING, [...contenders, results.firstPlacer, results.comeback].map(standing)),
    ...table(`${contenders[0].name}, by map`, MAP, maps.map(mapRow)),
    ...table('Trio', STANDING, results.trios.map(standing)),
    ...table(typeof rosters === 'string' ? 'Kit' : 'Mech', MECH, kits.map(mechRow)),
    ...table('Pilot', MECH, pilots.map(mechRow)),
    ...table('Part', STANDING, partRows),
    ...table('Weapon, in a game', WEAPON, results.weapons.map(weaponRow)),
  ];
}

const BUILDS = {
  kits: 'the kits',
  random: 'random builds',
  mixed: 'the kits, and random builds for the pilots and parts,',
};

function setting({ rosters, teams }: Batch, { seed, bots, budgets, maps }: BatchSummary): string {
  const players = bots.map((name, at) => (budgets[at] ? `${name} (budget ${budgets[at]})` : name)).join(' against ');
  const mechs = typeof rosters === 'string' ? BUILDS[rosters] : 'rosters';
  const picked = teams === 'drawn' ? 'drawn from the seed' : 'picked by the bots';
  return `Seed ${seed}: ${players}, with ${mechs} in teams ${picked}, on ${listed(maps.map(({ name }) => name))}.`;
}

export const summaryText = (batch: Batch, summary: BatchSummary): string =>
  wholeText<Batch, Results>(batch, summary, {
    figures,
    setting: setting(batch, summary),
    resultLines: (results) => resultLines(batch, results),
    listed: ['chassisSurvival'],
    alwaysCompared: ['kits'],
    untriedHint: 'See --random-builds, --rules and --map.',
    footnote: 'A mech, trio or part counts only in games where one side alone fielded it.',
  });
