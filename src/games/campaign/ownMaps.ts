import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import type { GameMap } from '../../engine/ironsprue/board/mapSchema';
import { loadPacks } from '../../store/packs/loading';
import { packStore } from '../ironsprue/workshop/packs';

/** These maps, and then those in the user's Ironsprue packs, each once. */
export function useWithOwnMaps(maps: readonly GameMap[]): GameMap[] {
  const packs = useStore(packStore.shelf, (shelf) => shelf.packs);
  useEffect(() => void loadPacks(packStore), []);
  return useMemo(() => {
    const all = [...maps, ...packs.flatMap(({ pack }) => pack.maps)];
    const looks = all.map((map) => JSON.stringify([map.name, map.terrain, map.height, map.zones]));
    return all.filter((_, place) => looks.indexOf(looks[place] ?? '') === place);
  }, [maps, packs]);
}
