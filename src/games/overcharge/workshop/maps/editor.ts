import { create } from 'zustand';
import type { Hex } from '../../../../engine/core/hex';
import type { Terrain } from '../../../../engine/overcharge/board/map';
import { type Hazard, mapSchema } from '../../../../engine/overcharge/board/mapSchema';
import { jsonText } from '../../../../saves/jsonText';
import { createMapShelf, lastMap } from '../../../../store/packs/mapShelf';
import { readMapFile } from '../../files/read';
import { packEditor } from '../packEditor';
import { blankMap, type LooseThing } from './painting';

export type Tool = 'Terrain' | 'Height' | 'Hazards' | 'Things' | 'Sight' | 'Fit' | 'Setup';

export const isBrush = (tool: Tool): boolean => tool === 'Terrain' || tool === 'Height' || tool === 'Hazards';

interface MapEditor {
  /** The ID of the open map. */
  map: string | null;
  tool: Tool;
  terrain: Terrain;
  level: number;
  /** The map's first hazard stands in for one that it does not have. */
  hazard: Hazard['letter'];
  thing: LooseThing;
  /** The brush's. */
  radius: number;
  /** Where sight is shown from. It stays while other tools are used. */
  eye: Hex | null;
  /** The Size whose footprint is tried. */
  size: number;
}

export const useMapEditor = create<MapEditor>(() => ({
  map: lastMap(packEditor),
  tool: 'Terrain',
  terrain: 'basicWall',
  level: 1,
  hazard: 'x',
  thing: { kind: 'terminal', ap: 1, onFoot: false },
  radius: 0,
  eye: null,
  size: 2,
}));

export const setMapEditor = (change: Partial<MapEditor>): void => useMapEditor.setState(change);

export const mapShelf = createMapShelf(packEditor, {
  openId: () => useMapEditor.getState().map,
  onOpen: (map) => setMapEditor({ map, eye: null }),
  blank: blankMap,
  read: readMapFile,
  write: (map) => jsonText(mapSchema.parse(map)),
});
