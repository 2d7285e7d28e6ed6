import 'fake-indexeddb/auto';
import { beforeEach, vi } from 'vitest';

function webStorage() {
  const items = new Map<string, string>();
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    clear: () => items.clear(),
  };
}

export const tab = { localStorage: webStorage(), sessionStorage: webStorage() };
vi.stubGlobal('window', tab);

/** Ironsprue as the list of games gives it to the library. */
export const IRONSPRUE = {
  system: 'ironsprue',
  name: 'Ironsprue',
  loadGame: async () => (await import('../../src/games/ironsprue/files/game')).ironsprue,
  loadFiles: async () => (await import('../../src/games/ironsprue/library')).ironsprueFiles,
};

/** Each test of a file that imports this one first has a browser with empty storage. */
beforeEach(async () => {
  (await import('../../src/store/library/games')).startLibrary([IRONSPRUE]);
  await emptyStorage();
  for (const store of Object.values(tab)) store.clear();
});

export async function emptyStorage() {
  const { useUnsaved, whenSaved } = await import('../../src/store/autosave');
  const { listings, SHELVES, removeFile } = await import('../../src/store/storage');
  const { useDeleted } = await import('../../src/store/library/deleted');
  await whenSaved();
  for (const shelf of [...SHELVES, 'deleted'] as const)
    for (const { key, revision } of await listings(shelf)) await removeFile(shelf, key, revision);
  useDeleted.setState(useDeleted.getInitialState());
  useUnsaved.setState(useUnsaved.getInitialState());
}

/** Forgets the Lab's games, as if in another browser. */
export async function emptyGameCache() {
  const db = await (await import('../../src/store/lab/cache/database')).openCache();
  await Promise.all([db.clear('chunks'), db.clear('series')]);
  db.close();
}
