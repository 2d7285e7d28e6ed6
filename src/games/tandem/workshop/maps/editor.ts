import { create } from 'zustand';
import type { Square } from '../../../../engine/core/square';
import type { Terrain } from '../../../../engine/tandem/board/map';
import type { Symmetry } from '../../../../engine/tandem/board/symmetry';
import { createMapShelf, lastMap } from '../../../../store/packs/mapShelf';
import { readMapFile, writeMap } from '../../files/read';
import { packEditor } from '../packEditor';
import { blankMap } from './painting';

export type Tool = 'Terrain' | 'Sight' | 'Setup';

interface MapEditor {
  /** The ID of the open map. */
  map: string | null;
  tool: Tool;
  terrain: Terrain;
  /** The brush is a square, one wider than this. */
  brush: number;
  /** How a duel's map is mirrored. Until one is chosen, as it is already. */
  symmetry: Symmetry | null;
  /** Where sight is shown from. It stays while other tools are used. */
  eye: Square | null;
}

export const useMapEditor = create<MapEditor>(() => ({
  map: lastMap(packEditor),
  tool: 'Terrain',
  terrain: 'wall',
  brush: 0,
  symmetry: null,
  eye: null,
}));

export const setMapEditor = (change: Partial<MapEditor>): void => useMapEditor.setState(change);

export const mapShelf = createMapShelf(packEditor, {
  openId: () => useMapEditor.getState().map,
  onOpen: (map) => setMapEditor({ map, symmetry: null, eye: null }),
  blank: blankMap,
  read: readMapFile,
  write: writeMap,
});
