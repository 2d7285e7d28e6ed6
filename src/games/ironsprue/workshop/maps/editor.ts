import { create } from 'zustand';
import type { Hex } from '../../../../engine/core/hex';
import { present } from '../../../../engine/core/inconsistency';
import type { Terrain } from '../../../../engine/ironsprue/board/map';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { readSetting, writeSetting } from '../../../../store/settings';
import { editedPack } from '../packs';

export const TOOLS = ['Terrain', 'Height', 'Zones', 'Sight', 'Route'] as const;
export type Tool = (typeof TOOLS)[number];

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
  map: readSetting('sessionStorage', 'map'),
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

/** The first map stands in for one that the pack does not have. */
export const mapIn = ({ maps }: Pack, id: string | null): GameMap =>
  present(maps.find((map) => map.id === id) ?? maps[0], 'map');

export const editedMap = (): GameMap => mapIn(editedPack(), useMapEditor.getState().map);

export function openMap(id: string): void {
  writeSetting('sessionStorage', 'map', id);
  setMapEditor({ map: id, eye: null, start: null, end: null });
}
