import { createMapShelf } from '../../../../store/packs/mapShelf';
import { readDraftMap, writeMap } from '../../files/mapFile';
import { packEditor } from '../packEditor';
import { setMapEditor, useMapEditor } from './editor';
import { blankMap } from './painting';

export const mapShelf = createMapShelf(packEditor, {
  openId: () => useMapEditor.getState().map,
  onOpen: (map) => setMapEditor({ map, eye: null, start: null, end: null }),
  blank: blankMap,
  read: readDraftMap,
  write: writeMap,
});
