import type { Aim } from '../../../engine/core/aims';
import { type Batch, hasRosters, type Mode, usualMaps } from './batch';
import type { Results } from './results';

/** How many games the aims are meant to be judged on. */
const GAMES_FOR_AIMS: Record<Mode, number> = { duel: 2000, sortie: 200 };

/** The share of sorties that `veteran` is meant to complete, in percent. */
export const SORTIE_WINS = [40, 75] as const;

export const AIMS_ARE_FOR: Record<Mode, string> = {
  duel: `${GAMES_FOR_AIMS.duel.toLocaleString('en-GB')} or more Veteran duels with the ready-made squads, on every map`,
  sortie: `${GAMES_FOR_AIMS.sortie} or more Veteran sorties with the ready-made squads`,
};

/** Those of a pack that has none of its own. */
export const STANDARD_AIMS: Aim[] = [
  { figure: 'wins.veteran', least: 0.9, mode: 'duel' },
  { figure: 'wins.firstSide', least: 0.45, most: 0.55, mode: 'duel' },
  { figure: 'squads', least: 0.4, most: 0.6, mode: 'duel' },
  { figure: 'actions', most: 0.5, mode: 'duel' },
  { figure: 'turns.overcharge', least: 0.2, most: 0.7, mode: 'duel' },
  { figure: 'sights.trauma', least: 0.5, exclusive: true, mode: 'duel' },
  { figure: 'sights.dodge', least: 0.5, exclusive: true, mode: 'duel' },
  { figure: 'sights.onFoot', least: 0.5, exclusive: true, mode: 'duel' },
  { figure: 'sights.meltdown', least: 0, exclusive: true, mode: 'duel' },
  { figure: 'sights.rodeo', least: 0, exclusive: true, mode: 'duel' },
  { figure: 'wins.sorties', least: 0.4, most: 0.75, mode: 'sortie' },
];

/** Whether a batch is of the kind and size that the aims were set for. */
export function suitsAims(batch: Batch, { games, failed }: Results): boolean {
  const { mode, bots, maps, pack } = batch;
  const isUsual = !hasRosters(batch) && bots.every(({ name }) => name === 'veteran');
  return (
    isUsual &&
    games - failed >= GAMES_FOR_AIMS[mode] &&
    (mode === 'sortie' || usualMaps(pack).every((id) => maps.includes(id)))
  );
}
