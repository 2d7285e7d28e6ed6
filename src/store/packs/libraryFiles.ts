import type { Edited, UserFile } from '../../saves/readFile';
import type { GameFiles } from '../library/games';
import type { Bench } from '../rosters/bench';
import { goTo } from '../screen';
import { choosePackByKey } from './choosing';
import { tabWith } from './description';
import { importPack, loadPacks } from './loading';
import type { BaseMap, MapShelf } from './mapShelf';
import type { PackEditor } from './packEditor';
import { showSheets } from './sheetImport';
import { openWorkshop } from './view';

interface FileParts<M extends BaseMap, R> {
  editor: PackEditor;
  maps: MapShelf<M>;
  readMap: (file: UserFile) => Edited<M>;
  bench: Pick<Bench<R, object>, 'rosterContents' | 'loadRosters' | 'openStoredRoster'>;
  readRoster: (file: UserFile, restored: boolean) => Edited<R>;
}

/** These may run before any of the game's screens has, so the chosen pack is read before anything goes into it. */
export function libraryFiles<M extends BaseMap, R>({ editor, maps, bench, ...game }: FileParts<M, R>): GameFiles {
  const { description } = editor;
  return {
    readRoster(file, restored) {
      const { value, ignored } = game.readRoster(file, restored);
      return { value: bench.rosterContents(value), ignored };
    },
    readMap(file) {
      const { value, ignored } = game.readMap(file);
      return { value: () => loadPacks(editor).then(() => maps.receiveMap(value)), ignored };
    },
    addPack: (contents, savedAt, sameBackup) => importPack(editor, contents, savedAt, sameBackup),
    showSheets: (files) => loadPacks(editor).then(() => showSheets(editor, files)),
    reload: (shelf) => (shelf === 'rosters' ? bench.loadRosters() : loadPacks(editor)),
    show({ shelf, key, damaged }) {
      if (shelf === 'rosters') {
        bench.openStoredRoster(key);
        return goTo('bench', editor.game.rules.system);
      }
      if (shelf === 'maps') maps.openMap(key);
      else if (!damaged) choosePackByKey(editor, key);
      openWorkshop(editor, tabWith(description, shelf === 'maps' ? shelf : description.tables[0].list) ?? '');
    },
  };
}
