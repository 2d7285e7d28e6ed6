import type { GameFiles } from '../../store/library/games';
import { goTo } from '../../store/screen';
import { openRoster } from './bench/benchStore';
import { loadRosters, rosterContents, useRosters } from './bench/rosters';
import { asReceived } from './files/customItems';
import { readMapFile, readRosterFile } from './files/read';
import { openMap } from './workshop/maps/editor';
import { openWorkshop } from '../../store/packs/view';
import { packEditor } from './workshop/packEditor';
import { receiveMap } from './workshop/maps/mapFiles';
import { choosePackByKey } from '../../store/packs/choosing';
import { importPack, loadPacks } from '../../store/packs/loading';
import { showSheets } from '../../store/packs/sheetImport';
import { packStore } from './workshop/packs';

/** These may run before any of the game's screens has, so the chosen pack is read before anything goes into it. */
export const ironsprueFiles: GameFiles = {
  readRoster(file, restored) {
    const { value, ignored } = readRosterFile(file);
    return { value: rosterContents(restored ? value : asReceived(value)), ignored };
  },
  readMap(file) {
    const { value, ignored } = readMapFile(file);
    return { value: () => loadPacks(packStore).then(() => receiveMap(value)), ignored };
  },
  addPack: (contents, savedAt, sameBackup) => importPack(packStore, contents, savedAt, sameBackup),
  showSheets: (files) => loadPacks(packStore).then(() => showSheets(packEditor, files)),
  reload: (shelf) => (shelf === 'rosters' ? loadRosters() : loadPacks(packStore)),
  show({ shelf, key, damaged }) {
    if (shelf === 'rosters') {
      const roster = useRosters.getState().rosters.find(({ storageKey }) => storageKey.key === key);
      if (roster) openRoster(roster);
      return goTo('bench', 'ironsprue');
    }
    if (shelf === 'maps') openMap(key);
    else if (!damaged) choosePackByKey(packStore, key);
    openWorkshop(packEditor, shelf === 'maps' ? 'Maps' : 'Catalogue');
  },
};
