import type { Pack } from '../../../engine/overcharge/pack/pack';
import { whenPlayable } from '../../../store/packs/choosing';
import { chosenPack, createPackStore, usePack } from '../../../store/packs/packStore';
import { faultsOf } from '../files/faults';
import { overcharge } from '../files/game';
import { standardPack } from '../files/standardPack';

export const packStore = createPackStore({
  game: overcharge,
  standard: standardPack,
  // A test holds the standard pack sound, and surveying its maps would delay the first game.
  faults: (pack) => (pack === standardPack ? [] : faultsOf(pack)),
  settingsPrefix: 'overcharge ',
});

/** The pack that is open in the workshop, draft or not. A game gets its pack from `withPlayablePack`. */
export const editedPack = (): Pack => chosenPack(packStore);
export const useChosenPack = (): Pack => usePack(packStore);

export const withPlayablePack = (play: (pack: Pack) => void): void => whenPlayable(packStore, play);
