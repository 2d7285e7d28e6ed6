import type { Square } from '../../../../engine/core/square';
import { MAP_DEMANDS, type MapDemand, mapFindings } from '../../../../engine/tandem/board/mapFaults';
import type { GameMap } from '../../../../engine/tandem/board/mapSchema';
import { squareOf } from '../../../../engine/tandem/pack/missionFaults';
import type { BattlePlan, Mission } from '../../../../engine/tandem/pack/missions';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { faultsOf } from '../../files/faults';

const DEMANDS: Record<MapDemand, string> = {
  even: 'The same for both sides',
  roomy: 'Room to deploy',
  beacon: 'A beacon',
  reachable: 'Nothing that counts is cut off',
};

interface MapCheck {
  demand: string;
  faults: { text: string; cells: readonly Square[] }[];
}

export const battlesOn = ({ missions }: Pack, { id }: GameMap): { mission: Mission; battle: BattlePlan }[] =>
  missions.flatMap((mission) => mission.battles.flatMap((battle) => (battle.map === id ? { mission, battle } : [])));

function battleFaults(pack: Pack, map: GameMap): MapCheck['faults'] {
  return faultsOf(pack).flatMap(({ at: [key, mission, , number, list, place], message }) => {
    const battle = key === 'missions' ? pack.missions[Number(mission)]?.battles[Number(number)] : undefined;
    if (battle?.map !== map.id) return [];
    const piece = (list === 'forces' || list === 'crates') && battle[list][Number(place)];
    return { text: message.slice(0, -1), cells: piece ? [squareOf(piece)] : [] };
  });
}

/** What is asked of a map by itself, and once it passes that, by the battles that are fought on it. */
export function checksOf(pack: Pack, map: GameMap): MapCheck[] {
  const findings = mapFindings(map, pack.numbers.duel.crews);
  const own = MAP_DEMANDS[map.use].map((demand) => ({
    demand: DEMANDS[demand],
    faults: findings.flatMap((found) => (found.demand === demand ? { text: found.text, cells: found.squares } : [])),
  }));
  if (findings.length > 0 || battlesOn(pack, map).length === 0) return own;
  return [...own, { demand: 'Its battles can be fought', faults: battleFaults(pack, map) }];
}
