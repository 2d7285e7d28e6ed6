import { libraryFiles } from '../../store/packs/libraryFiles';
import { bench } from './bench/benchStore';
import { readMapFile } from './files/read';
import { readRosterFile } from './files/roster';
import { mapShelf } from './workshop/maps/editor';
import { packEditor } from './workshop/packEditor';

export const overchargeFiles = libraryFiles({
  editor: packEditor,
  maps: mapShelf,
  readMap: readMapFile,
  bench,
  readRoster: readRosterFile,
});
