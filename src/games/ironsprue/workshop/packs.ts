import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { isPlayable, whenPlayable } from '../../../store/packs/choosing';
import { chosenPack, createPackStore, usePack } from '../../../store/packs/packStore';
import { faultsOf } from '../files/faults';
import { ironsprue } from '../files/game';
import { standardPack } from '../files/standardPack';

export const packStore = createPackStore({
  game: ironsprue,
  standard: standardPack,
  shipped: [
    {
      id: 'first-release',
      name: 'First release',
      load: () => import('../../../../rules/ironsprue/first-release.json'),
    },
  ],
  faults: faultsOf,
  settingsPrefix: '',
});

/** The pack that is open in the workshop, draft or not. A game gets its pack from `withPlayablePack`. */
export const editedPack = (): Pack => chosenPack(packStore);
export const useChosenPack = (): Pack => usePack(packStore);

export const isSound = (pack: Pack): boolean => isPlayable(packStore, pack);
export const withPlayablePack = (play: (pack: Pack) => void): void => whenPlayable(packStore, play);
