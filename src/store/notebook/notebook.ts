import { create } from 'zustand';
import { BadFile } from '../../saves/badFile';
import { readRun, type RunFile } from '../../sim/runFile';
import { storageKeyFor, useUnsaved, whenSaved } from '../autosave';
import { explain } from '../files';
import { deleteFile } from '../library/deleted';
import { withUnsaved } from '../library/shelves';
import { type Listing, listings, type StoredFile, storedFile } from '../storage';

/** Every game's runs, latest first, and null until they have been read. */
export const useNotebook = create<{ runs: Listing[] | null }>(() => ({ runs: null }));

/** Reads no run, but only what is listed of each. */
export async function loadNotebook(): Promise<void> {
  await whenSaved();
  useNotebook.setState({ runs: withUnsaved('runs', await listings('runs').catch((): Listing[] => [])) });
}

/** Shows a change to a run without reading the others again. */
export function relist({ key, revision, savedAt, system, title, run }: Listing): void {
  const listing = { key, revision, savedAt, system, title, run };
  useNotebook.setState(({ runs }) => ({
    runs: runs?.map((other) => (other.key === key ? listing : other)) ?? null,
  }));
}

/** A run as it was last written, whether or not the browser would store it. It waits for no write. */
export const lastWritten = async (key: string): Promise<StoredFile | undefined> =>
  useUnsaved.getState().unsaved.find(({ file }) => file.key === key)?.file ??
  storedFile('runs', key).catch(() => undefined);

/** Throws `BadFile`. */
export async function fetchRunFile(key: string): Promise<StoredFile> {
  await whenSaved();
  const file = await lastWritten(key);
  if (!file) throw new BadFile('It has been deleted in another tab.');
  return file;
}

/** A run that was brought back beside itself has a key of its own, and goes by that. Throws `BadFile`. */
export const fetchRun = async (key: string): Promise<RunFile> => ({
  ...readRun((await fetchRunFile(key)).text),
  id: key,
});

/** Gives its key in Recently deleted. */
export async function deleteRun(key: string): Promise<string | undefined> {
  useNotebook.setState(({ runs }) => ({ runs: runs?.filter((other) => other.key !== key) ?? null }));
  try {
    const file = await fetchRunFile(key);
    return deleteFile(storageKeyFor('runs', key, file.revision), file, file.savedAt);
  } catch (error) {
    explain('The run was not deleted.', error);
    return undefined;
  } finally {
    await loadNotebook();
  }
}
