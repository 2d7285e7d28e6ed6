import { type Hex, isOnBoard } from '../../../../engine/core/hex';
import { MAP_DEMANDS, type MapDemand } from '../../../../engine/overcharge/board/mapFaults';
import type { GameMap } from '../../../../engine/overcharge/board/mapSchema';
import { forceHexes } from '../../../../engine/overcharge/pack/battleFaults';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { findingsOn } from '../../../../engine/overcharge/pack/playableMaps';
import { faultsOf } from '../../files/faults';

const DEMANDS: Record<MapDemand, string> = {
  whole: 'Everything has its place',
  even: 'The same for both sides',
  roomy: 'Room for the largest frames',
  reachable: 'Nothing that counts is cut off',
};

/** What is asked of a map by itself, and once it passes that, by the battles that are fought on it. */
export function checksOf(
  pack: Pack,
  map: GameMap,
): { demand: string; faults: { text: string; cells: readonly Hex[] }[] }[] {
  const findings = findingsOn(pack, map);
  const own = MAP_DEMANDS[map.use].map((each) => ({
    demand: DEMANDS[each],
    faults: findings.filter(({ demand }) => demand === each),
  }));
  if (findings.length > 0 || !pack.battles.some((battle) => battle.map === map.id)) return own;
  const faults = faultsOf(pack).flatMap(({ at: [key, place, , number], message }) => {
    const battle = key === 'battles' ? pack.battles[Number(place)] : undefined;
    if (battle?.map !== map.id) return [];
    const force = battle.forces[Number(number)];
    return { text: message.slice(0, -1), cells: force ? forceHexes(pack, force).filter(isOnBoard) : [] };
  });
  return [...own, { demand: 'Its battles can be fought', faults }];
}
