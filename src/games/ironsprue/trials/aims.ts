import type { Aim } from '../../../engine/core/aims';
import type { Totals } from '../../../sim/standings';
import { type Batch, usualMaps } from './batch';

/** How many `veteran` games the aims are meant to be judged on. */
const GAMES_FOR_AIMS = 2000;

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
  { figure: 'wins.firstLoss', least: 0.28 },
  { figure: 'leaders.4', most: 0.82 },
  { figure: 'survival.light', least: 0.35 },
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

/** What the aims are set for, unless a batch is of that kind and size. */
export function aimsAreFor({ pack, bots, rosters, maps }: Batch, { games, failed }: Totals): string | undefined {
  const usual = usualMaps(pack);
  const suits =
    games - failed >= GAMES_FOR_AIMS &&
    typeof rosters === 'string' &&
    bots.every(({ name }) => name === 'veteran') &&
    maps.length === usual.length &&
    usual.every((id) => maps.includes(id));
  const setFor = `${GAMES_FOR_AIMS.toLocaleString('en-GB')} or more Veteran games on the zoned maps, with the kits or random builds`;
  return suits ? undefined : setFor;
}
