import type { Aim } from '../../../engine/core/aims';
import { type Batch, hasRosters, type Mode, usualMaps } from './batch';
import type { Results } from './results';

/** How many games the aims are meant to be judged on. */
const GAMES_FOR_AIMS: Record<Mode, number> = { duel: 2000, career: 200 };

/** The share of careers that `veteran` is meant to win, in percent. */
export const CAREER_WINS = [50, 80] as const;

export const AIMS_ARE_FOR: Record<Mode, string> = {
  duel: `${GAMES_FOR_AIMS.duel.toLocaleString('en-GB')} or more Veteran duels with dealt crews, on every map`,
  career: `${GAMES_FOR_AIMS.career} or more Veteran careers with dealt crews`,
};

/** Those of a pack that has none of its own. */
export const STANDARD_AIMS: Aim[] = [
  { figure: 'wins.veteran', least: 0.9, mode: 'duel' },
  { figure: 'wins.firstSide', least: 0.45, most: 0.55, mode: 'duel' },
  { figure: 'speeds', least: 0.15, mode: 'duel' },
  { figure: 'actions', most: 0.5, mode: 'duel' },
  { figure: 'chassis', most: 0.6, mode: 'duel' },
  { figure: 'goodLoadouts', least: 0, most: 1, exclusive: true, mode: 'duel' },
  { figure: 'wins.careers', least: 0.5, most: 0.8, mode: 'career' },
  { figure: 'missions', least: 0.5, most: 0.95, mode: 'career' },
];

/** Whether a batch is of the kind and size that the aims were set for. */
export const suitsAims = (batch: Batch, { games, failed }: Results): boolean =>
  games - failed >= GAMES_FOR_AIMS[batch.mode] &&
  !hasRosters(batch) &&
  batch.bots.every(({ name }) => name === 'veteran') &&
  (batch.mode === 'career' || usualMaps(batch.pack).every((id) => batch.maps.includes(id)));
