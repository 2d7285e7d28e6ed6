import { reasonFor } from '../saves/badFile';
import { checkSize, END_BYTES } from '../saves/fileSize';
import { warn } from './notice';

export function download(name: string, content: BlobPart, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The byte-order mark tells Excel that names are in UTF-8. */
export const downloadCsv = (name: string, text: string): void => download(name, `\uFEFF${text}`, 'text/csv');

export async function bytesOf(file: File): Promise<Uint8Array> {
  checkSize(file.size, await new Blob([file.slice(0, END_BYTES), file.slice(-END_BYTES)]).text());
  return new Uint8Array(await file.arrayBuffer());
}

export const explain = (lead: string, error: unknown): void => warn(`${lead} ${reasonFor(error)}`);
