import { BadFile } from './badFile';
import { FILE_KINDS, type FileInput, readBackup, readFile } from './readFile';

export interface UnreadSave {
  /** The file's own name, and for a backup the game's place and title in it. */
  name: string;
  input: FileInput;
}

/** A save, or each game of a backup, left unread so that a damaged one spoils no other. Throws `BadFile`. */
export function savesIn(bytes: Uint8Array, name: string): UnreadSave[] {
  const file = readFile(bytes);
  if (file.kind === 'save') return [{ name, input: file }];
  if (file.kind !== 'backup') throw new BadFile(`This is a ${FILE_KINDS[file.kind]}, not a saved game or a backup.`);
  const { games } = readBackup(file);
  if (games.length === 0) throw new BadFile('This backup holds no game.');
  return games.map(({ title, text }, place) => ({ name: `${name}, save ${place + 1} (${title})`, input: text }));
}
