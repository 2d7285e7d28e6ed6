import type { Types } from '../../engine/core/rules';
import type { Match } from '../../saves/match';
import { readSaveOf } from '../../saves/readFile';
import { type StorageKey, storageKeyFor, whenSaved } from '../autosave';
import { filesWith } from '../storage';
import { readStored } from './shelves';

const recordOf = ({ save }: Match): string => JSON.stringify([save.seed, save.pack, save.record]);

const holdsNotes = (copy: Match, { save }: Match): boolean =>
  save.notes.every(({ at, text }) => copy.save.notes.some((note) => note.at === at && note.text === text));

/** The latest stored copy of a match that was read from a file: the same play and notes, and any written since. */
export async function annotatedCopy<T extends Types>(
  match: Match<T>,
): Promise<{ match: Match<T>; storageKey: StorageKey } | undefined> {
  await whenSaved();
  const files = await filesWith('games', 'id', match.save.id).catch(() => []);
  for (const file of files.sort((one, other) => other.savedAt - one.savedAt)) {
    const copy = await readStored(file).catch(() => undefined);
    if (copy && recordOf(copy) === recordOf(match) && holdsNotes(copy, match))
      return { match: readSaveOf(match.game, file.text), storageKey: storageKeyFor('games', file.key, file.revision) };
  }
  return undefined;
}
