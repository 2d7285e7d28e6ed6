import { memo } from '../../core/memo';
import { mapFaults } from '../board/mapFaults';
import type { GameMap } from '../board/mapSchema';
import type { Pack } from './pack';

const verdicts = new WeakMap<GameMap, Map<number, string[]>>();

/** Why a map cannot be played by this pack, if it cannot. That bars the map, and any mission on it. */
export function whyUnplayable({ numbers: { duel } }: Pack, map: GameMap): string | undefined {
  const byCrews = memo(verdicts, map, () => new Map<number, string[]>());
  return memo(byCrews, duel.crews, () => mapFaults(map, duel.crews))[0];
}

/** The same, naming the map. */
export function mapBar(pack: Pack, map: GameMap): string | undefined {
  const why = whyUnplayable(pack, map);
  return why && `The map ${map.name} cannot be played. ${why}`;
}

/** T30. The maps that a duel may be dealt. */
export const duelMaps = (pack: Pack): GameMap[] =>
  pack.maps.filter((map) => map.use === 'duel' && !whyUnplayable(pack, map));
