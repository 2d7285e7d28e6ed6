import type { Pack } from '../../../engine/campaign/pack/pack';
import { whenPlayable } from '../../../store/packs/choosing';
import { chosenPack, createPackStore, usePack } from '../../../store/packs/packStore';
import { faultsOf } from '../files/faults';
import { campaign } from '../files/game';
import { standardPack } from '../files/standardPack';

export const packStore = createPackStore({
  game: campaign,
  standard: standardPack,
  // A test holds the standard pack sound, and checking its operation would delay the first scene.
  faults: (pack) => (pack === standardPack ? [] : faultsOf(pack)),
  settingsPrefix: 'campaign ',
});

/** The pack that is open in the workshop, draft or not. A campaign gets its pack from `withPlayablePack`. */
export const editedPack = (): Pack => chosenPack(packStore);
export const useChosenPack = (): Pack => usePack(packStore);

export const withPlayablePack = (play: (pack: Pack) => void): void => whenPlayable(packStore, play);
