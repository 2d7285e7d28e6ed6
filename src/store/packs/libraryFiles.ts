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

export const rosterReader =
  <R>(
    bench: Pick<Bench<R, object>, 'rosterContents'>,
    read: (file: UserFile, restored: boolean) => Edited<R>,
  ): GameFiles['readRoster'] =>
  (file, restored) => {
    const { value, ignored } = read(file, restored);
    return { value: bench.rosterContents(value), ignored };
  };

export function showRoster(bench: { openStoredRoster: (key: string) => void }, key: string, system: string): void {
  bench.openStoredRoster(key);
  goTo('bench', system);
}

/** These may run before any of the game's screens has, so the chosen pack is read before anything goes into it. */
export function libraryFiles<M extends BaseMap, R>({ editor, maps, bench, ...game }: FileParts<M, R>): GameFiles {
  const { description } = editor;
  return {
    readRoster: rosterReader(bench, game.readRoster),
    readMap(file) {
      const { value, ignored } = game.readMap(file);
      return { value: () => loadPacks(editor).then(() => maps.receiveMap(value)), ignored };
    },
    addPack: (contents, savedAt, sameBackup) => importPack(editor, contents, savedAt, sameBackup),
    showSheets: (files) => loadPacks(editor).then(() => showSheets(editor, files)),
    reload: (shelf) => (shelf === 'rosters' ? bench.loadRosters() : loadPacks(editor)),
    show({ shelf, key, damaged }) {
      if (shelf === 'rosters') return showRoster(bench, key, editor.game.rules.system);
      if (shelf === 'maps') maps.openMap(key);
      else if (!damaged) choosePackByKey(editor, key);
      openWorkshop(editor, tabWith(description, shelf === 'maps' ? shelf : description.tables[0].list) ?? '');
    },
  };
}
