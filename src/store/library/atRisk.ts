import { counted, listed } from '../../saves/words';
import { NOUNS, whenSaved } from '../autosave';
import { isPersistent, listings, SHELVES } from '../storage';

/** What is in no export or backup while the browser may erase it, such as "2 games and 1 pack". Empty if nothing is. */
export async function workAtRisk(): Promise<string> {
  await whenSaved();
  if (await isPersistent()) return '';
  const counts = SHELVES.map(async (shelf) => {
    const { length } = (await listings(shelf).catch(() => [])).filter(({ exported }) => !exported);
    return length > 0 ? [counted(length, NOUNS[shelf])] : [];
  });
  return listed((await Promise.all(counts)).flat());
}
