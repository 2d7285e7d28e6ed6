import { type Ironsprue } from '../../engine/ironsprue/types';
import type { Match } from '../../saves/match';
import { type StorageKey, storageKeyFor, whenSaved } from '../autosave';
import { filesWith } from '../storage';
import { readStored } from './shelves';

const recordOf = ({ save }: Match<Ironsprue>): string => JSON.stringify([save.seed, save.pack, save.record]);

const holdsNotes = (copy: Match<Ironsprue>, { save }: Match<Ironsprue>): boolean =>
  save.notes.every(({ at, text }) => copy.save.notes.some((note) => note.at === at && note.text === text));

/** The latest stored copy of a match that was read from a file: the same play and notes, and any written since. */
export async function annotatedCopy(
  match: Match<Ironsprue>,
): Promise<{ match: Match<Ironsprue>; storageKey: StorageKey } | undefined> {
  await whenSaved();
  const files = await filesWith('games', 'id', match.save.id).catch(() => []);
  for (const file of files.sort((one, other) => other.savedAt - one.savedAt)) {
    const copy = await readStored(file).catch(() => undefined);
    if (copy && recordOf(copy) === recordOf(match) && holdsNotes(copy, match))
      return { match: copy, storageKey: storageKeyFor('games', file.key, file.revision) };
  }
  return undefined;
}
