import { libraryFiles } from '../../store/packs/libraryFiles';
import { goTo } from '../../store/screen';
import { openRoster } from './bench/benchStore';
import { loadRosters, rosterContents, useRosters } from './bench/rosters';
import { asReceived } from './files/customItems';
import { readMapFile, readRosterFile } from './files/read';
import { mapShelf } from './workshop/maps/mapShelf';
import { packEditor } from './workshop/packEditor';

export const ironsprueFiles = libraryFiles({
  editor: packEditor,
  maps: mapShelf,
  readMap: readMapFile,
  readRoster(file, restored) {
    const { value, ignored } = readRosterFile(file);
    return { value: rosterContents(restored ? value : asReceived(value)), ignored };
  },
  loadRosters,
  showRoster(key) {
    const roster = useRosters.getState().rosters.find(({ storageKey }) => storageKey.key === key);
    if (roster) openRoster(roster);
    goTo('bench', 'ironsprue');
  },
});
