import { create } from 'zustand';
import type { Hex } from '../../../../engine/core/hex';
import type { Terrain } from '../../../../engine/ironsprue/board/map';
import { lastMap } from '../../../../store/packs/mapShelf';
import { packStore } from '../packs';

export type Tool = 'Terrain' | 'Height' | 'Zones' | 'Sight' | 'Route';

interface MapEditor {
  /** The ID of the open map. */
  map: string | null;
  tool: Tool;
  terrain: Terrain;
  level: number;
  /** How far the brush reaches from its centre. */
  radius: number;
  /** Where sight is shown from. It stays while other tools are used. */
  eye: Hex | null;
  /** The route preview: the kit's place in the pack, where it stands, and where it is bound. */
  kit: number;
  start: Hex | null;
  end: Hex | null;
}

export const useMapEditor = create<MapEditor>(() => ({
  map: lastMap(packStore),
  tool: 'Terrain',
  terrain: 'foliage',
  level: 1,
  radius: 0,
  eye: null,
  kit: 0,
  start: null,
  end: null,
}));

export const setMapEditor = (change: Partial<MapEditor>): void => useMapEditor.setState(change);
