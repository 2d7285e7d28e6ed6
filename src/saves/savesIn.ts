import { type Ironsprue } from '../engine/ironsprue/types';
import { BadFile } from './badFile';
import type { Match } from './match';
import { FILE_KINDS, readFile, readSave } from './readFile';

export interface UnreadSave {
  /** The file's own name, and for a backup the game's place and title in it. */
  name: string;
  /** Throws `BadFile`. */
  open: () => Match<Ironsprue>;
}

/** A save, or each game of a backup, left unread so that a damaged one spoils no other. Throws `BadFile`. */
export function savesIn(file: Uint8Array | string, name: string): UnreadSave[] {
  const read = readFile(file);
  if (read.kind === 'save') return [{ name, open: () => read.match }];
  if (read.kind !== 'backup') throw new BadFile(`This is a ${FILE_KINDS[read.kind]}, not a saved game or a backup.`);
  if (read.backup.games.length === 0) throw new BadFile('This backup holds no game.');
  return read.backup.games.map(({ title, text }, place) => ({
    name: `${name}, save ${place + 1} (${title})`,
    open: () => readSave(text),
  }));
}
