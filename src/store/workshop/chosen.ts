import { create } from 'zustand';
import type { Pack } from '../../engine/pack/pack';
import { standardPack } from '../../saves/standardPack';

const useChosen = create<{ pack: Pack }>(() => ({ pack: standardPack }));

/** The sound pack that the bench, New match, the rulebook and the Lab work with. */
export const useChosenPack = (): Pack => useChosen(({ pack }) => pack);
export const chosenPack = (): Pack => useChosen.getState().pack;
