import { create } from 'zustand';
import { writeBackup } from '../../saves/backup';
import { whenSaved } from '../autosave';
import { download, explain } from '../files';
import { warn } from '../notice';
import { type Contents, latestFiles, type Shelf, type Stored } from '../storage';
import { fetchGame, withUnsaved } from './shelves';

/** An export that waits for its player to hear that it holds a secret pick. */
export const useSecretExport = create<{ proceed: (() => void) | null }>(() => ({ proceed: null }));

export const closeSecretExport = (): void => useSecretExport.setState({ proceed: null });

function afterWarning(files: readonly Contents[], proceed: () => void): void {
  if (files.some(({ game }) => game?.secret)) useSecretExport.setState({ proceed });
  else proceed();
}

export function exportFile(file: Contents): void {
  const words = file.title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const id = file.game?.id.replace(/\W/g, '').slice(0, 6);
  const name = ['ironsprue', ...words.slice(0, 8), ...(id ? [id] : [])].join('-');
  afterWarning([file], () => download(`${name}.json`, file.text));
}

export async function exportStored(key: string): Promise<void> {
  try {
    const game = await fetchGame(key);
    if (game) exportFile(game.file);
    else warn('This game has been deleted in another tab.');
  } catch (error) {
    explain('The game was not exported.', error);
  }
}

async function everyFile(shelf: Shelf): Promise<Stored[]> {
  const stored = await latestFiles(shelf).catch(() => {
    warn('The browser would not open its storage, so the backup has only what was made since this page was opened.');
    return [];
  });
  return withUnsaved(shelf, stored);
}

export async function backUp(): Promise<void> {
  await whenSaved();
  const [games, rosters, packs] = await Promise.all([everyFile('games'), everyFile('rosters'), everyFile('packs')]);
  afterWarning(games, () => {
    const files = writeBackup({ games, rosters, packs });
    const name = `ironsprue-backup-${new Date().toISOString().slice(0, 10)}`;
    files.forEach((text, index) => download(files.length > 1 ? `${name}-${index + 1}.json` : `${name}.json`, text));
    if (files.length > 1) warn(`The library is too large for one backup, so it is in ${files.length}. Keep them all.`);
  });
}
