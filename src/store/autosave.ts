import { create } from 'zustand';
import { randomHex } from '../saves/uniqueId';
import { dismissFileNotices, warnOfFile } from './notice';
import { type FileContents, newRevision, persist, putFile, type Shelf, type StoredFile } from './storage';
import { writeSetting } from './settings';

/** Where in the browser's storage one open game, roster or pack is kept. */
export interface StorageKey {
  shelf: Shelf;
  key: string;
  revision: number;
  failing: boolean;
}

export const NOUNS: Record<Shelf, string> = { games: 'game', rosters: 'roster', packs: 'pack' };

export const randomId = (): string => randomHex(12);

export const storageKeyFor = (shelf: Shelf, key = randomId(), revision = 0): StorageKey => ({
  shelf,
  key,
  revision,
  failing: false,
});

/** Makes it the one that this tab comes back to after a reload. */
export function bookmark({ shelf, key }: StorageKey): void {
  dismissFileNotices();
  writeSetting('sessionStorage', NOUNS[shelf], key);
}

export interface UnsavedFile {
  storageKey: StorageKey;
  file: StoredFile;
}

/** What the browser would not store, latest first. It can be opened and exported until the page is closed. */
export const useUnsaved = create<{ unsaved: UnsavedFile[] }>(() => ({ unsaved: [] }));

export function forgetUnsaved(key: string): void {
  const { unsaved } = useUnsaved.getState();
  const others = unsaved.filter(({ storageKey }) => storageKey.key !== key);
  if (others.length < unsaved.length) useUnsaved.setState({ unsaved: others });
}

/** With the time of its last change, if that is not now. */
type Dated = FileContents & { savedAt?: number };

async function write(storageKey: StorageKey, contents: Dated): Promise<void> {
  const file = { savedAt: Date.now(), ...contents };
  const revision = newRevision();
  try {
    while (!(await putFile(storageKey.shelf, { ...file, key: storageKey.key, revision }, storageKey.revision))) {
      bookmark(Object.assign(storageKey, storageKeyFor(storageKey.shelf)));
      warnOfFile(
        `This ${NOUNS[storageKey.shelf]} has changed in another tab. Both are kept: this tab now has a copy of its own.`,
      );
    }
    storageKey.revision = revision;
    storageKey.failing = false;
    forgetUnsaved(storageKey.key);
    // A game stores itself unasked. A roster or a pack is stored because someone made it.
    if (storageKey.shelf !== 'games') void persist();
  } catch {
    storageKey.failing = true;
    const latest = { storageKey, file: { ...file, key: storageKey.key, revision: storageKey.revision } };
    useUnsaved.setState(({ unsaved }) => ({
      unsaved: [latest, ...unsaved.filter((other) => other.storageKey.key !== storageKey.key)],
    }));
  }
}

let writing: Promise<unknown> = Promise.resolve();
let pendingWrites = 0;

/** Whether closing the page now would lose a change. */
export const hasUnstoredWork = (): boolean => pendingWrites > 0 || useUnsaved.getState().unsaved.length > 0;

/** Runs a change to storage after those that were asked for before it. */
export function queueWrite<T>(change: () => Promise<T>): Promise<T> {
  const changed = writing.then(change);
  writing = changed.catch(() => undefined);
  return changed;
}

/** Saves in the background, one write at a time and in order. */
export function autosave(storageKey: StorageKey, contents: () => Dated): void {
  pendingWrites++;
  void queueWrite(() => write(storageKey, contents())).finally(() => pendingWrites--);
}

export async function whenSaved(): Promise<void> {
  await writing;
}
