import { ironsprue } from '../../src/games/ironsprue/files/game';
import { readMapFile, readRosterFile, readSave, readSoundPack } from '../../src/games/ironsprue/files/read';
import { readBackup, readFile, readPackOf } from '../../src/saves/readFile';

/** Reads any of Ironsprue's files to the end, with the reader for its kind. */
export function readWhole(input: Uint8Array | string, { drafts = false } = {}) {
  const file = readFile(input);
  const readers = {
    save: () => ({ value: readSave(file), ignored: [] }),
    backup: () => ({ value: readBackup(file), ignored: [] }),
    rules: () => (drafts ? readPackOf(ironsprue, file) : readSoundPack(file)),
    map: () => readMapFile(file),
    roster: () => readRosterFile(file),
  };
  return { kind: file.kind, ...(readers[file.kind]() as { value: any; ignored: string[] }) };
}
