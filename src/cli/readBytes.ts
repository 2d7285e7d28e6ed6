import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer, text } from 'node:stream/consumers';
import { BadFile } from '../saves/badFile';
import { checkSize, END_BYTES, MOST_BYTES } from '../saves/fileSize';

const FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You are not allowed to read this file.',
};

/** Throws `BadFile`. A pipe has no size to check beforehand, so the read itself is bounded too. */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    const { size } = await stat(path);
    const starts = size > MOST_BYTES ? [0, size - END_BYTES] : [];
    const ends = starts.map((start) => text(createReadStream(path, { start, end: start + END_BYTES })));
    checkSize(size, (await Promise.all(ends)).join());
    return await buffer(createReadStream(path, { end: Math.max(size, MOST_BYTES) }));
  } catch (error) {
    if (error instanceof BadFile) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new BadFile(FAULTS[code] ?? `The file cannot be read: ${message}.`);
  }
}
