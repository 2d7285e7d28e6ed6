import { create } from 'zustand';
import type { Pieces } from '../saves/pieces';
import { randomId } from '../saves/uniqueId';
import { dismissFileNotices, warnOfFile } from './notice';
import { type FileContents, newRevision, persist, putFile, type Shelf, type StoredFile } from './storage';
import { writeSetting } from './settings';

/** Where in the browser's storage one open game, roster, pack or run is kept. */
export interface StorageKey {
  shelf: Shelf;
  key: string;
  revision: number;
  failing: boolean;
  /** Those of that revision, which need not be written again. */
  pieces?: Pieces;
}

export const NOUNS: Record<Shelf, string> = { games: 'game', rosters: 'roster', packs: 'pack', runs: 'run' };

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

export interface KeyedFile {
  storageKey: StorageKey;
  file: StoredFile;
}

/** What the browser would not store, latest first. It can be opened and exported until the page is closed. */
export const useUnsaved = create<{ unsaved: KeyedFile[] }>(() => ({ unsaved: [] }));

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
    while (
      !(await putFile(
        storageKey.shelf,
        { ...file, key: storageKey.key, revision },
        storageKey.revision,
        storageKey.pieces,
      ))
    ) {
      bookmark(Object.assign(storageKey, storageKeyFor(storageKey.shelf)));
      warnOfFile(
        `This ${NOUNS[storageKey.shelf]} has changed in another tab. Both are kept: this tab now has a copy of its own.`,
      );
    }
    storageKey.revision = revision;
    storageKey.pieces = file.pieces;
    storageKey.failing = false;
    forgetUnsaved(storageKey.key);
    // A game or a run stores itself unasked. A roster or a pack is stored because someone made it.
    if (storageKey.shelf === 'rosters' || storageKey.shelf === 'packs') void persist();
  } catch {
    storageKey.failing = true;
    const latest = { storageKey, file: { ...file, key: storageKey.key, revision: storageKey.revision } };
    useUnsaved.setState(({ unsaved }) => ({
      unsaved: [latest, ...unsaved.filter((other) => other.storageKey.key !== storageKey.key)],
    }));
  }
}

/** Changes to storage run one at a time, in the order that they were asked for. */
class WriteQueue {
  private last: Promise<unknown> = Promise.resolve();
  private pendingSaves = 0;

  readonly queueWrite = <T>(change: () => Promise<T>): Promise<T> => {
    const changed = this.last.then(change);
    this.last = changed.catch(() => undefined);
    return changed;
  };

  /** Saves in the background, unless `contents` gives null. */
  readonly autosave = (storageKey: StorageKey, contents: () => Dated | Promise<Dated | null>): void => {
    this.pendingSaves++;
    void this.queueWrite(async () => {
      const file = await contents();
      if (file) await write(storageKey, file);
    }).finally(() => this.pendingSaves--);
  };

  readonly whenSaved = (): Promise<void> => this.last.then(() => undefined);

  /** Whether closing the page now would lose a change. */
  readonly hasUnstoredWork = (): boolean => this.pendingSaves > 0 || useUnsaved.getState().unsaved.length > 0;
}

export const { queueWrite, autosave, whenSaved, hasUnstoredWork } = new WriteQueue();
