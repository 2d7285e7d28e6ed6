import type { Pack } from '../../engine/pack/pack';
import { standardPack } from '../../saves/standardPack';
import { isSound, openIn, usePackShelf } from './packs';

function soundChoice(shelf: Parameters<typeof openIn>[0]): Pack {
  const pack = openIn(shelf)?.pack;
  return pack && isSound(pack) ? pack : standardPack;
}

/** The sound pack that the bench, New match, the rulebook and the Lab work with. The standard one stands in for a draft. */
export const useChosenPack = (): Pack => usePackShelf(soundChoice);
export const chosenPack = (): Pack => soundChoice(usePackShelf.getState());

export function choosePack({ id }: Pack): void {
  usePackShelf.setState({ chosen: id });
}
