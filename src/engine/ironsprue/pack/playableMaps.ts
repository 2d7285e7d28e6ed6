import type { GameMap } from '../board/mapSchema';
import { mapFaults, type MapRules } from '../board/mapFaults';
import { memo } from '../../core/memo';
import type { Pack } from './pack';

export const mapRulesOf = ({ numbers, options }: Pack): MapRules => ({
  rows: numbers.game.deploymentRows,
  cliff: options.height === 'hazardous' ? numbers.terrain.hazardousLevels : Infinity,
});

/** K. The pack as a match with Hazardous height would have it. */
export const withHazards = (pack: Pack): Pack => ({ ...pack, options: { ...pack.options, height: 'hazardous' } });

const verdicts = new WeakMap<GameMap, Map<string, string[]>>();

/** H1. Why a map cannot be played by this pack, if it cannot. That bars the map, and nothing else. */
export function whyUnplayable(pack: Pack, map: GameMap): string | undefined {
  const rules = mapRulesOf(pack);
  const byRules = memo(verdicts, map, () => new Map<string, string[]>());
  return memo(byRules, `${rules.rows} ${rules.cliff}`, () => mapFaults(map, rules))[0];
}

/** The same, naming the map. */
export function mapBar(pack: Pack, map: GameMap): string | undefined {
  const why = whyUnplayable(pack, map);
  return why && `The map ${map.name} cannot be played. ${why}`;
}

export const playableMaps = (pack: Pack): GameMap[] => pack.maps.filter((map) => !whyUnplayable(pack, map));

/**
 * J1. The IDs that a match draws from unless it is told otherwise: the maps with zones, extra ones aside.
 * If those are too few, the extra ones join them, and then the rest.
 */
export function usualPool(maps: readonly GameMap[], games = 1): string[] {
  const zoned = maps.filter(({ zones }) => zones.length > 0);
  const usual = zoned.filter(({ extra }) => !extra);
  return ([usual, zoned].find((pool) => pool.length >= games) ?? maps).map(({ id }) => id);
}
