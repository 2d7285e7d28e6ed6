import { libraryFiles } from '../../store/packs/libraryFiles';
import { goTo } from '../../store/screen';
import { bench } from './bench/benchStore';
import { readMapFile } from './files/read';
import { readRosterFile } from './files/roster';
import { mapShelf } from './workshop/maps/editor';
import { packEditor } from './workshop/packEditor';

export const overchargeFiles = libraryFiles({
  editor: packEditor,
  maps: mapShelf,
  readMap: readMapFile,
  readRoster(file) {
    const { value, ignored } = readRosterFile(file);
    return { value: bench.rosterContents(value), ignored };
  },
  loadRosters: bench.loadRosters,
  showRoster(key) {
    bench.openStoredRoster(key);
    goTo('bench', 'overcharge');
  },
});
