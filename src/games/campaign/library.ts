import { BadFile } from '../../saves/badFile';
import type { GameFiles } from '../../store/library/games';
import { choosePackByKey } from '../../store/packs/choosing';
import { importPack, loadPacks } from '../../store/packs/loading';
import { showSheets } from '../../store/packs/sheetImport';
import { openWorkshop } from '../../store/packs/view';
import { rosterReader, showRoster } from '../../store/packs/libraryFiles';
import { bench } from './bench/benchStore';
import { refuseDesign } from './files/read';
import { readRosterFile } from './files/roster';
import { readOperation } from './files/readOperation';
import { FaultyOperation } from './files/faultyOperation';
import { hintedFaults } from './words/operation/faults';
import { receiveOperation } from './workshop/operations/shelf';
import { openOperation } from './workshop/operations/view';
import { packEditor } from './workshop/packEditor';
import { editedPack } from './workshop/packs';

const AS_A_DRAFT = 'To mend it in the campaign’s Workshop, import it there, under Operations.';

export const campaignFiles: GameFiles = {
  readRoster: rosterReader(bench, readRosterFile),
  readMap: refuseDesign,
  async readOperation(file) {
    const { value, ignored } = readOperation(file);
    await loadPacks(packEditor);
    const faults = hintedFaults(editedPack(), value);
    if (faults.length > 0) throw new BadFile(`${new FaultyOperation(file, faults).message}\n${AS_A_DRAFT}`);
    return { value: () => Promise.resolve(value).then(receiveOperation), ignored };
  },
  addPack: (contents, savedAt, sameBackup) => importPack(packEditor, contents, savedAt, sameBackup),
  showSheets: (files) => loadPacks(packEditor).then(() => showSheets(packEditor, files)),
  reload: (shelf) => (shelf === 'rosters' ? bench.loadRosters() : loadPacks(packEditor)),
  show({ shelf, key, damaged }) {
    if (shelf === 'rosters') return showRoster(bench, key, 'campaign');
    if (shelf === 'operations') openOperation(key);
    else if (!damaged) choosePackByKey(packEditor, key);
    openWorkshop(packEditor, 'Operations');
  },
};
