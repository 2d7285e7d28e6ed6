import { libraryFiles } from '../../store/packs/libraryFiles';
import { bench } from './bench/benchStore';
import { asReceived } from './files/customItems';
import { readMapFile, readRosterFile } from './files/read';
import { mapShelf } from './workshop/maps/mapShelf';
import { packEditor } from './workshop/packEditor';

export const ironsprueFiles = libraryFiles({
  editor: packEditor,
  maps: mapShelf,
  readMap: readMapFile,
  bench,
  readRoster(file, restored) {
    const { value, ignored } = readRosterFile(file);
    return { value: restored ? value : asReceived(value), ignored };
  },
});
