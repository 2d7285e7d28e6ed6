import { BadFile } from '../../saves/badFile';
import { libraryFiles } from '../../store/packs/libraryFiles';
import { goTo } from '../../store/screen';
import { readMapFile } from './files/read';
import { mapShelf } from './workshop/maps/editor';
import { packEditor } from './workshop/packEditor';

export const tandemFiles = libraryFiles({
  editor: packEditor,
  maps: mapShelf,
  readMap: readMapFile,
  readRoster() {
    throw new BadFile('This version cannot read Tandem rosters.');
  },
  loadRosters: () => Promise.resolve(),
  showRoster: () => goTo('bench', 'tandem'),
});
