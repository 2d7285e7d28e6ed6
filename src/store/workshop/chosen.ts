import type { Pack } from '../../engine/pack/pack';
import { standardPack } from '../../saves/standardPack';
import { choose, isSound, openIn, usePackShelf } from './packs';

function soundChoice(shelf: Parameters<typeof openIn>[0]): Pack {
  const pack = openIn(shelf)?.pack;
  return pack && isSound(pack) ? pack : standardPack;
}

/** The sound pack that the bench, New match, the rulebook and the Lab work with. The standard one stands in for a draft. */
export const useChosenPack = (): Pack => usePackShelf(soundChoice);
export const chosenPack = (): Pack => soundChoice(usePackShelf.getState());

export const choosePack = ({ id }: Pack): void => choose(id);

/** By its key in storage. The standard pack has none. */
export function choosePackKept(key: string): void {
  choosePack(usePackShelf.getState().packs.find(({ kept }) => kept.key === key)?.pack ?? standardPack);
}
