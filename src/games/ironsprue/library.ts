import { libraryFiles } from '../../store/packs/libraryFiles';
import { goTo } from '../../store/screen';
import { bench } from './bench/benchStore';
import { loadRosters, rosterContents } from './bench/rosters';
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
    bench.openStoredRoster(key);
    goTo('bench', 'ironsprue');
  },
});
