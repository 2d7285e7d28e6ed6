import type { Edited, UserFile } from '../../saves/readFile';
import type { GameFiles } from '../library/games';
import { choosePackByKey } from './choosing';
import { tabWith } from './description';
import { importPack, loadPacks } from './loading';
import type { BaseMap, MapShelf } from './mapShelf';
import type { PackEditor } from './packEditor';
import { showSheets } from './sheetImport';
import { openWorkshop } from './view';

interface FileParts<M extends BaseMap> extends Pick<GameFiles, 'readRoster'> {
  editor: PackEditor;
  maps: MapShelf<M>;
  readMap: (file: UserFile) => Edited<M>;
  loadRosters: () => Promise<void>;
  /** Goes to the screen that shows the roster with this key in storage. */
  showRoster: (key: string) => void;
}

/** These may run before any of the game's screens has, so the chosen pack is read before anything goes into it. */
export function libraryFiles<M extends BaseMap>({ editor, maps, ...game }: FileParts<M>): GameFiles {
  const { description } = editor;
  return {
    readRoster: game.readRoster,
    readMap(file) {
      const { value, ignored } = game.readMap(file);
      return { value: () => loadPacks(editor).then(() => maps.receiveMap(value)), ignored };
    },
    addPack: (contents, savedAt, sameBackup) => importPack(editor, contents, savedAt, sameBackup),
    showSheets: (files) => loadPacks(editor).then(() => showSheets(editor, files)),
    reload: (shelf) => (shelf === 'rosters' ? game.loadRosters() : loadPacks(editor)),
    show({ shelf, key, damaged }) {
      if (shelf === 'rosters') return game.showRoster(key);
      if (shelf === 'maps') maps.openMap(key);
      else if (!damaged) choosePackByKey(editor, key);
      openWorkshop(editor, tabWith(description, shelf === 'maps' ? shelf : description.tables[0].list) ?? '');
    },
  };
}
