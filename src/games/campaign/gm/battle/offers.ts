import { useEffect, useMemo } from 'react';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import { buildFaults } from '../../../../engine/ironsprue/build/legality';
import { freeName } from '../../../../store/freeName';
import { loadRosters } from '../../../ironsprue/bench/rosters';
import { type Offer, recruitsOf } from '../../../ironsprue/newMatch/scenario/setup';
import { useOffers } from '../../../ironsprue/newMatch/scenario/useOffers';
import { useWithOwnMaps } from '../../ownMaps';
import { useChosenPack } from '../../workshop/packs';
import type { Enlisted } from './plan';

/** Ironsprue's kits and rosters, and the written operations' mechs, as far as this campaign's rules allow them. */
export function useRecruits({ table }: Pack): { rosters: Offer[]; recruits: Enlisted[] } {
  useEffect(() => void loadRosters(), []);
  const rosters = useOffers(table);
  const { operations } = useChosenPack();
  return useMemo(() => {
    const written = operations.flatMap((operation) =>
      operation.mechs
        .filter(({ build }) => buildFaults(table, build).length === 0)
        .map(({ id, build, ...extras }) => ({
          key: `${id} of ${operation.id}`,
          group: operation.name,
          name: build.name,
          build,
          extras,
        })),
    );
    return { rosters, recruits: [...rosters.flatMap(recruitsOf), ...written] };
  }, [rosters, operations, table]);
}

/** The table's maps, the written operations' and the user's own, by labels that tell them apart. */
export function useMaps({ table }: Pack): Map<string, GameMap> {
  const { operations } = useChosenPack();
  const maps = useWithOwnMaps(
    useMemo(() => [...table.maps, ...operations.flatMap((each) => each.maps)], [table, operations]),
  );
  return useMemo(
    () => maps.reduce((all, map) => all.set(freeName(map.name, [...all.keys()]), map), new Map<string, GameMap>()),
    [maps],
  );
}
