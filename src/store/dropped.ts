import { BadFile } from '../saves/badFile';

/** A way to read a file, now and again later, which holds none of its text. */
export interface FileSource {
  name: string;
  load: () => Promise<File>;
}

export const sourceOf = (file: File): FileSource => ({ name: file.name, load: () => Promise.resolve(file) });

/** A browser lists a folder a batch at a time, and ends with an empty one. */
async function listed(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  return batch.length === 0 ? [] : [...batch, ...(await listed(reader))];
}

async function sourcesIn(entry: FileSystemEntry): Promise<FileSource[]> {
  const name = entry.fullPath.slice(1);
  if (entry.isFile) {
    return [
      { name, load: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) },
    ];
  }
  const inside = await listed((entry as FileSystemDirectoryEntry).createReader()).catch(() => null);
  if (!inside) return [{ name, load: () => Promise.reject(new BadFile('The browser could not read this folder.')) }];
  return (await Promise.all(inside.filter((each) => !each.name.startsWith('.')).map(sourcesIn))).flat();
}

/** The files dropped, and those in the folders dropped, less hidden ones. Call it before the drop's handler returns. */
export async function droppedSources({ items }: DataTransfer): Promise<FileSource[]> {
  const found = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return sourcesIn(entry);
    return file ? [sourceOf(file)] : [];
  });
  return (await Promise.all(found)).flat();
}
