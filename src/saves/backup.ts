import { z } from 'zod';
import { MOST_BACKUP_BYTES } from './fileSize';

/** `text` is a whole file, unread, so that a damaged one is kept as it is and spoils no other. */
const backedUpSchema = z.object({
  title: z.string().max(500),
  /** In milliseconds since 1970. */
  savedAt: z.int().min(0).max(8.64e15),
  text: z.string(),
});

export const backupSchema = z.object({
  format: z.literal('ironsprue/backup'),
  version: z.literal(1),
  games: z.array(backedUpSchema).max(50_000),
  rosters: z.array(backedUpSchema).max(50_000),
  packs: z.array(backedUpSchema).max(50_000).default([]),
  runs: z.array(backedUpSchema).max(50_000).default([]),
});
export type Backup = Omit<z.infer<typeof backupSchema>, 'format' | 'version'>;

/** More than the bytes that a backup has besides its entries. */
const FRAME_BYTES = 200;

export const BACKUP_LISTS = ['games', 'rosters', 'packs', 'runs'] as const;

type Lines = Record<keyof Backup, string[]>;

const noLines = (): Lines => ({ games: [], rosters: [], packs: [], runs: [] });

function framed(lines: Lines): string {
  const lists = BACKUP_LISTS.map((list) => `\n  "${list}": [${lines[list].join()}\n  ]`);
  return `{\n  "format": "ironsprue/backup",\n  "version": 1,${lists.join()}\n}\n`;
}

/** One file, a line for each entry; or several whole backups, if one would be too large to read back. */
export function writeBackup(backup: Backup, mostBytes = MOST_BACKUP_BYTES): string[] {
  const files: string[] = [];
  let lines = noLines();
  let bytes = 0;
  for (const shelf of BACKUP_LISTS) {
    for (const { title, savedAt, text } of backup[shelf]) {
      const line = `\n    ${JSON.stringify({ title, savedAt, text })}`;
      const size = new TextEncoder().encode(line).length + 1;
      if (bytes > 0 && FRAME_BYTES + bytes + size > mostBytes) {
        files.push(framed(lines));
        [lines, bytes] = [noLines(), 0];
      }
      lines[shelf].push(line);
      bytes += size;
    }
  }
  return [...files, framed(lines)];
}
