import { writeBackup } from '../../saves/backup';
import { queueWrite, whenSaved } from '../autosave';
import { download, explain } from '../files';
import { warn } from '../notice';
import {
  type FileContents,
  latestFiles,
  markExported,
  persist,
  type Shelf,
  SHELVES,
  type StoredFile,
} from '../storage';
import { withoutSecrets } from './contents';
import { fetchGame, storedDuplicates, withUnsaved } from './shelves';

/** Notes that a stored file is now in a file outside the browser too, so that Home need not offer a backup of it. */
export function noteExported(shelf: Shelf, file: FileContents): void {
  queueWrite(async () => markExported(shelf, await storedDuplicates(shelf, file))).catch(() => undefined);
}

/** `shelf` is where such files are stored. A map is not stored by itself. */
export function exportFile(file: FileContents, shelf?: Shelf): void {
  const words = file.title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const id = file.game?.id.replace(/\W/g, '').slice(0, 6);
  const name = ['ironsprue', ...words.slice(0, 8), ...(id ? [id] : [])].join('-');
  void withoutSecrets(file).then(
    ({ text }) => {
      download(`${name}.json`, text);
      if (shelf) noteExported(shelf, file);
    },
    (error: unknown) => explain('The game was not exported.', error),
  );
}

export async function exportStored(key: string): Promise<void> {
  try {
    const game = await fetchGame(key);
    if (game) exportFile(game.file, 'games');
    else warn('This game has been deleted in another tab.');
  } catch (error) {
    explain('The game was not exported.', error);
  }
}

async function everyFile(shelf: Shelf): Promise<StoredFile[]> {
  const stored = await latestFiles(shelf).catch(() => {
    warn('The browser would not open its storage, so the backup has only what was made since this page was opened.');
    return [];
  });
  const safe = (file: StoredFile): Promise<StoredFile | undefined> =>
    withoutSecrets(file).catch((error: unknown) => {
      explain(`“${file.title}” holds a secret, and is not in the backup.`, error);
      return undefined;
    });
  return (await Promise.all(withUnsaved(shelf, stored).map(safe))).filter((file) => file !== undefined);
}

export async function backUp(): Promise<void> {
  void persist();
  await whenSaved();
  const [games = [], rosters = [], packs = [], runs = []] = await Promise.all(SHELVES.map(everyFile));
  const backup = { games, rosters, packs, runs };
  const files = writeBackup(backup);
  const name = `ironsprue-backup-${new Date().toISOString().slice(0, 10)}`;
  files.forEach((text, index) => download(files.length > 1 ? `${name}-${index + 1}.json` : `${name}.json`, text));
  if (files.length > 1) warn(`The library is too large for one backup, so it is in ${files.length}. Keep them all.`);
  await Promise.allSettled(SHELVES.map((shelf) => queueWrite(() => markExported(shelf, backup[shelf]))));
}
