import { libraryFiles } from '../../store/packs/libraryFiles';
import { bench } from './bench/benchStore';
import { readMapFile, readRosterFile } from './files/read';
import { mapShelf } from './workshop/maps/editor';
import { packEditor } from './workshop/packEditor';

export const tandemFiles = libraryFiles({
  editor: packEditor,
  maps: mapShelf,
  readMap: readMapFile,
  bench,
  readRoster: readRosterFile,
});
