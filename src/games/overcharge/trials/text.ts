import { listed } from '../../../saves/words';
import { sideLines } from '../../../sim/modes/tables';
import { decimal } from '../../../sim/standings';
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
import type { Results } from './results';
import type { BatchSummary } from './summary';

const duelLines = (results: Results): string[] => [
  ...sideLines(results, 'Opener wins'),
  ...table('Squad', STANDING, results.squads.map(standing)),
  ...table('Frame', MECH, results.frames.map(mechRow)),
  ...table('Gear', STANDING, results.gear.map(standing)),
];

const sortieLines = ({ squads, battles, frames, enemies }: Results): string[] => [
  ...table('Squad', FOUGHT, squads.map(foughtRow)),
  ...table(
    'Battle',
    [...FOUGHT, 'Rounds'],
    battles.map((row) => [...foughtRow(row), decimal(row.rounds)]),
  ),
  ...table('Frame, in a sortie', FIELDED, frames.map(fieldedRow)),
  ...table('Enemy or captive, in a battle', FIELDED, enemies.map(fieldedRow)),
];

export function summaryText(batch: Batch, summary: BatchSummary): string {
  const { mode, seed, bots, maps } = summary;
  const fielded = hasRosters(batch) ? 'rosters' : 'the ready-made squads';
  const isDuel = mode === 'duel';
  return wholeText<Batch, Results>(batch, summary, {
    figures,
    setting: isDuel
      ? `Seed ${seed}: ${bots.join(' against ')} in duels with ${fielded}, on ${listed(maps.map(({ name }) => name))}.`
      : `Seed ${seed}: sorties with ${fielded}, played by ${bots.join(' against ')} as the GM.`,
    resultLines: (results) => [
      ...(isDuel ? duelLines : sortieLines)(results),
      ...table(`Weapon, in a ${mode}`, WEAPON, results.weapons.map(weaponRow)),
    ],
    listed: ['turns', 'sights', 'damage'],
    alwaysCompared: ['squads', 'turns'],
    untriedHint: 'See --mode, --map and --roster.',
    footnote: isDuel
      ? 'A squad, a frame or a piece of gear counts only in duels where one side alone fielded it.'
      : 'A battle counts only in sorties that drew it and reached it.',
  });
}
