import type { Match } from '../../saves/match';
import { readSave } from '../../saves/readFile';
import { inTurn, type Keeping, keeping, randomId, useUnsaved, whenSaved } from '../autosave';
import { reasonFor } from '../files';
import {
  type Contents,
  filesWith,
  latestFiles,
  type Listing,
  persist,
  type Shelf,
  shelve,
  type Stored,
  storedFile,
} from '../storage';
import { contentsOf } from './contents';

/** Latest first, with whatever the browser would not store in the place of its last good save. */
export function withUnsaved<T extends Listing>(shelf: Shelf, stored: readonly T[]): (T | Stored)[] {
  const unsaved = useUnsaved.getState().unsaved.flatMap(({ kept, file }) => (kept.shelf === shelf ? [file] : []));
  const others = stored.filter(({ key }) => !unsaved.some((file) => file.key === key));
  return [...unsaved, ...others].sort((one, other) => other.savedAt - one.savedAt);
}

/** A game as this tab last knew it, stored or not. */
export async function fetchGame(key: string): Promise<{ kept: Keeping; file: Stored } | undefined> {
  await whenSaved();
  const unsaved = useUnsaved.getState().unsaved.find(({ kept }) => kept.key === key);
  if (unsaved) return unsaved;
  const file = await storedFile('games', key);
  return file && { file, kept: keeping('games', key, file.revision) };
}

/** Reads a stored game. One that cannot be read is set aside with its text untouched, and one that now can is put back. */
export async function readStored(file: Stored): Promise<Match> {
  const mark = (damage: string | undefined): Promise<unknown> =>
    inTurn(() => shelve('games', { ...file, damage }, file.revision)).catch(() => undefined);
  try {
    const match = readSave(file.text);
    if (file.damage !== undefined) await mark(undefined);
    return match;
  } catch (error) {
    await mark(reasonFor(error));
    throw error;
  }
}

/** The stored file that is the same as this one. A damaged game has no ID to go by, but a backup keeps its time. */
export async function twinOf(shelf: Shelf, { game, text }: Contents, savedAt = 0): Promise<Stored | undefined> {
  const candidates = await (shelf !== 'games'
    ? latestFiles(shelf)
    : filesWith(shelf, game ? 'id' : 'savedAt', game?.id ?? savedAt));
  // A game stored in play has its keys in another order than one that was read from a file.
  return candidates.find((file) => file.text === text || (game && contentsOf(shelf, file).text === text));
}

/** Stores a file beside the others, unless it is here already. Throws if the browser will not. */
export function admit(shelf: Shelf, contents: Contents, savedAt: number): Promise<{ key: string; added: boolean }> {
  return inTurn(async () => {
    const twin = await twinOf(shelf, contents, savedAt);
    if (twin) return { key: twin.key, added: false };
    const key = randomId();
    await shelve(shelf, { ...contents, key, revision: 1, savedAt });
    void persist();
    return { key, added: true };
  });
}
