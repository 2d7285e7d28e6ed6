import type { Aim } from '../../../engine/core/aims';
import { type Batch, usualMaps } from './batch';
import type { Results } from './results';

/** How many `veteran` games the aims are meant to be judged on. */
export const GAMES_FOR_AIMS = 2000;

/** Those of a pack that has none of its own. */
export const STANDARD_AIMS: Aim[] = [
  { figure: 'wins.firstPlacer', least: 0.46, most: 0.54 },
  { figure: 'trios', least: 0.42, most: 0.58 },
  { figure: 'pilots', least: 0.4, most: 0.6 },
  { figure: 'parts', least: 0.4, most: 0.6 },
  { figure: 'perGame.kills', least: 2, most: 3.5 },
  { figure: 'endings.wipeOut', least: 0.1, most: 0.3 },
  { figure: 'perGame.partsLost', least: 4 },
  { figure: 'perGame.criticals', least: 1.5 },
  { figure: 'perGame.stressRolls', least: 1 },
  { figure: 'wins.firstLoss', least: 0.25 },
  { figure: 'actions', least: 0.01, most: 0.4 },
  { figure: 'volleys.aimedCoreShare', most: 0.2, exclusive: true },
  { figure: 'endings.draw', most: 0.02, exclusive: true },
];

/** What scripts know them by. */
export const AIM_IDS = {
  'wins.firstPlacer': 'firstPlacer',
  'perGame.kills': 'kills',
  'endings.wipeOut': 'wipeOuts',
  'perGame.partsLost': 'partsLost',
  'perGame.criticals': 'criticals',
  'perGame.stressRolls': 'stressRolls',
  'wins.firstLoss': 'comebacks',
  'volleys.aimedCoreShare': 'aimedAtCore',
  'endings.draw': 'draws',
};

/** Whether a batch is of the kind and size that the aims were set for. */
export function suitsAims({ pack, bots, rosters, maps }: Batch, { games, failed }: Results): boolean {
  const usual = usualMaps(pack);
  return (
    games - failed >= GAMES_FOR_AIMS &&
    typeof rosters === 'string' &&
    bots.every(({ name }) => name === 'veteran') &&
    maps.length === usual.length &&
    usual.every((id) => maps.includes(id))
  );
}
