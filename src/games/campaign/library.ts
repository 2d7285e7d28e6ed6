import type { GameFiles } from '../../store/library/games';
import { notify } from '../../store/notice';
import { choosePackByKey } from '../../store/packs/choosing';
import { importPack, loadPacks } from '../../store/packs/loading';
import { goTo } from '../../store/screen';
import { refuseDesign } from './files/read';
import { packStore } from './workshop/packs';

export const campaignFiles: GameFiles = {
  readRoster: refuseDesign,
  readMap: refuseDesign,
  addPack: (contents, savedAt, sameBackup) => importPack(packStore, contents, savedAt, sameBackup),
  showSheets: () => Promise.resolve(notify('A sheet goes to "ironsprue rules import --system campaign".')),
  reload: () => loadPacks(packStore),
  show({ key, damaged }) {
    if (!damaged) choosePackByKey(packStore, key);
    goTo('workshop', 'campaign');
  },
};
