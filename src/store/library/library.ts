import { create } from 'zustand';
import { matchTitle } from '../../report/progress';
import { autosave, forgetUnsaved, inTurn, randomId, useUnsaved, whenSaved } from '../autosave';
import { explain } from '../files';
import { annotate, useMatch } from '../match';
import { warn } from '../notice';
import { type Listing, listings, shelve, type Stored, unshelve } from '../storage';
import { gameContents } from './contents';
import { fetchGame, readStored, withUnsaved } from './shelves';

interface Library {
  /** Latest first, and null until they have been read. */
  games: Listing[] | null;
  /** The browser will not open its storage. */
  denied: boolean;
  /** What undo brings back, the last deleted at the end. */
  deleted: Stored[];
}

export const useLibrary = create<Library>(() => ({ games: null, denied: false, deleted: [] }));

export async function loadLibrary(): Promise<void> {
  await whenSaved();
  const stored = await listings('games').catch(() => null);
  useLibrary.setState({ games: withUnsaved('games', stored ?? []), denied: stored === null });
}

/** With a blank name, a game goes by its players again. */
export async function renameGame(key: string, name: string): Promise<void> {
  try {
    const game = await fetchGame(key);
    if (game) {
      const match = await readStored(game.file);
      const title = name.trim() || matchTitle(match.state).slice(0, 120);
      const open = useMatch.getState().open?.kept;
      if (open?.key === key && open.revision === game.kept.revision) annotate({ title });
      else autosave(game.kept, () => gameContents({ ...match, save: { ...match.save, title } }));
    }
  } catch (error) {
    explain('The game was not renamed.', error);
  }
  await loadLibrary();
}

const deleting = new Set<string>();

export async function deleteGame(key: string): Promise<void> {
  if (deleting.has(key)) return;
  deleting.add(key);
  try {
    const file = (await fetchGame(key))?.file;
    const neverStored = file?.revision === 0;
    if (file && (neverStored || (await inTurn(() => unshelve('games', key, file.revision))))) {
      forgetUnsaved(key);
      if (useMatch.getState().open?.kept.key === key) useMatch.setState({ open: null });
      useLibrary.setState(({ deleted }) => ({ deleted: [...deleted, file] }));
    } else if (file) warn('This game has changed in another tab, so it was not deleted.');
  } catch {
    warn('The browser would not delete the game.');
  }
  await loadLibrary();
  deleting.delete(key);
}

/** Another tab may have played the game on and stored it again meanwhile. Then both are kept. */
export async function undoDelete(): Promise<void> {
  const { deleted } = useLibrary.getState();
  const file = deleted.at(-1);
  if (!file) return;
  useLibrary.setState({ deleted: deleted.slice(0, -1) });
  try {
    await inTurn(async () => {
      const revision = Math.max(1, file.revision);
      if (!(await shelve('games', { ...file, revision }, 0)))
        await shelve('games', { ...file, revision, key: randomId() });
    });
  } catch {
    const kept = { shelf: 'games', key: randomId(), revision: 0, failing: true } as const;
    useUnsaved.setState(({ unsaved }) => ({
      unsaved: [{ kept, file: { ...file, key: kept.key, revision: 0 } }, ...unsaved],
    }));
  }
  await loadLibrary();
}
