import { create } from 'zustand';
import { autosave, whenSaved } from '../autosave';
import { explain } from '../files';
import { annotate } from '../match/commands';
import { closeMatch, useOpenMatch } from '../openMatch';
import { type Listing, listings, persist } from '../storage';
import { gameContents } from './contents';
import { bringBack, type Deleted, deleteFile, useDeleted } from './deleted';
import { fetchGame, readStored, withUnsaved } from './shelves';
import { UnknownSystem } from '../../saves/systems';
import { isKnown, systemOf } from './games';

interface Library {
  /** Latest first, and null until they have been read. */
  games: Listing[] | null;
  /** The browser will not open its storage. */
  denied: boolean;
  /** The keys of the games on their way out, so that a double click deletes once. */
  deleting: Set<string>;
}

export const useLibrary = create<Library>(() => ({ games: null, denied: false, deleting: new Set() }));

/** A game that this version lacks is listed as one that will not open, but is not stored so: a later version may have it. */
const asListed = (listing: Listing): Listing =>
  isKnown(listing) ? listing : { ...listing, damage: new UnknownSystem(systemOf(listing)).message };

export async function loadLibrary(): Promise<void> {
  await whenSaved();
  const stored = await listings('games').catch(() => null);
  useLibrary.setState({ games: withUnsaved('games', stored ?? []).map(asListed), denied: stored === null });
}

/** With a blank name, a game goes by its players again. */
export async function renameGame(key: string, name: string): Promise<void> {
  try {
    const game = await fetchGame(key);
    if (game) {
      const match = await readStored(game.file);
      const title = name.trim() || match.game.telling.listing(match).players.slice(0, 120);
      const open = useOpenMatch.getState();
      const isOpen = open?.storageKey?.key === key && open.storageKey.revision === game.storageKey.revision;
      // The title is the outer match's. The table fetches the inner one again.
      if (isOpen && open.outer) closeMatch();
      if (isOpen && !open.outer) annotate(open, { title });
      else autosave(game.storageKey, () => gameContents({ ...match, save: { ...match.save, title } }));
      void persist();
    }
  } catch (error) {
    explain('The game was not renamed.', error);
  }
  await loadLibrary();
}

export async function deleteGame(key: string): Promise<void> {
  const { deleting } = useLibrary.getState();
  if (deleting.has(key)) return;
  deleting.add(key);
  try {
    const game = await fetchGame(key);
    if (game) deleteFile(game.storageKey, game.file, game.file.savedAt);
    if (useOpenMatch.getState()?.storageKey?.key === key) closeMatch();
  } catch (error) {
    explain('The game was not deleted.', error);
  }
  await loadLibrary();
  deleting.delete(key);
}

/** The game that the library's Undo brings back: the last that this page deleted. */
export const lastDeletedGame = ({ own } = useDeleted.getState()): Deleted | undefined =>
  own.find(({ deleted }) => deleted.shelf === 'games');

export async function undoDelete(): Promise<void> {
  const last = lastDeletedGame();
  if (last) await bringBack(last.key);
  await loadLibrary();
}
