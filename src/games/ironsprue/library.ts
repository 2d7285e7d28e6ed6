import type { GameFiles } from '../../store/library/games';
import { goTo } from '../../store/screen';
import { openRoster } from './bench/benchStore';
import { loadRosters, rosterContents, useRosters } from './bench/rosters';
import { asReceived } from './files/customItems';
import { readMapFile, readRosterFile } from './files/read';
import { admitMap, admitPack } from './workshop/arrivals';
import { choosePackKept } from './workshop/chosen';
import { loadPacks } from './workshop/loading';
import { openMap } from './workshop/maps/editor';
import { showSheets } from './workshop/sheets/sheetsStore';
import { openWorkshop } from './workshop/tab';

/** These may run before any of the game's screens has, so the chosen pack is read before anything goes into it. */
export const ironsprueFiles: GameFiles = {
  readRoster(file, restored) {
    const { value, ignored } = readRosterFile(file);
    return { value: rosterContents(restored ? value : asReceived(value)), ignored };
  },
  readMap(file) {
    const { value, ignored } = readMapFile(file);
    return { value: () => loadPacks().then(() => admitMap(value)), ignored };
  },
  addPack: admitPack,
  showSheets: (files) => loadPacks().then(() => showSheets(files)),
  reload: (shelf) => (shelf === 'rosters' ? loadRosters() : loadPacks()),
  show({ shelf, key, damaged }) {
    if (shelf === 'rosters') {
      const roster = useRosters.getState().rosters.find(({ storageKey }) => storageKey.key === key);
      if (roster) openRoster(roster);
      return goTo('bench', 'ironsprue');
    }
    if (shelf === 'maps') openMap(key);
    else if (!damaged) choosePackKept(key);
    openWorkshop(shelf === 'maps' ? 'Maps' : 'Catalogue');
  },
};
