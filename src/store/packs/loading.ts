import { reasonFor } from '../../saves/badFile';
import { randomId } from '../../saves/uniqueId';
import { queueWrite, type StorageKey } from '../autosave';
import { explain } from '../files';
import { freeName } from '../freeName';
import { packContentsOf } from '../library/contents';
import { findDuplicate } from '../library/findDuplicate';
import { type AddedFile, loadReaders } from '../library/games';
import { addFile, withStorageKeys } from '../library/shelves';
import { type FileContents, latestFiles, type StoredFile } from '../storage';
import { type DamagedPack, type PackStore, packUndo } from './packStore';

/** How long the first screen waits for a browser that is slow to open its storage. */
const PATIENCE_MS = 3000;

/** A pack that is as this tab left it keeps its undo, and so does one that the browser has not stored. */
async function takeIn({ shelf, game, standard }: PackStore, files: readonly StoredFile[]): Promise<void> {
  const readers = files.length > 0 ? await loadReaders() : undefined;
  const stays = (own: StorageKey): boolean =>
    own.failing ||
    own.revision === 0 ||
    files.some(({ key, revision }) => key === own.key && revision === own.revision);
  const packs = shelf.getState().packs.filter(({ storageKey }) => stays(storageKey));
  const damaged: DamagedPack[] = [];
  for (const { storageKey, file } of withStorageKeys(game.rules.system, 'packs', files)) {
    const { key, system, title, text } = file;
    if (!readers || packs.some((other) => other.storageKey.key === key)) continue;
    try {
      const pack = readers.readPackOf(game, text).value;
      const taken = pack.id === standard.id || packs.some((other) => other.pack.id === pack.id);
      packs.push({ storageKey, pack: taken ? { ...pack, id: key } : pack, undo: packUndo() });
    } catch (error) {
      damaged.push({ storageKey, system, title, text, damage: reasonFor(error) });
    }
  }
  shelf.setState({ packs, damaged });
}

/** Reads the browser's packs afresh, since another tab may have changed them. */
export const loadPacks = (store: PackStore): Promise<void> =>
  queueWrite(() =>
    latestFiles('packs').then(
      (files) => takeIn(store, files).catch((error: unknown) => explain('Your rules packs were not read.', error)),
      () => undefined,
    ),
  );

/** Loads the packs now and whenever the page is come back to. It resolves once the chosen one is to hand. */
export async function watchPacks(store: PackStore): Promise<void> {
  addEventListener('focus', () => void loadPacks(store));
  const loaded = loadPacks(store);
  if (store.shelf.getState().chosen !== store.standard.id)
    await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/**
 * Stores a pack beside the others, unless it is here already. It takes another name or ID only if its own is taken.
 * `sameBackup` are the keys of the files that came in the same backup, which are neither its repeats nor its namesakes.
 */
export async function importPack(
  store: PackStore,
  contents: FileContents,
  savedAt: number,
  sameBackup?: ReadonlySet<string>,
): Promise<AddedFile> {
  const { game, standard, shelf } = store;
  let stored = contents;
  if (contents.damage === undefined) {
    const { readPackOf } = await loadReaders();
    await loadPacks(store);
    const pack = readPackOf(game, contents.text).value;
    const all = [{ storageKey: { key: standard.id }, pack: standard }, ...shelf.getState().packs];
    const others = all.filter(({ storageKey }) => !sameBackup?.has(storageKey.key)).map((other) => other.pack);
    const duplicate = findDuplicate(pack, others);
    const twin = all.find((other) => other.pack === duplicate);
    if (twin) return { key: twin.storageKey.key, added: false };
    const names = all.map((other) => other.pack.name);
    const id = all.some((other) => other.pack.id === pack.id) ? randomId() : pack.id;
    const name = others.some((other) => other.name === pack.name) ? freeName(pack.name, names) : pack.name;
    stored = packContentsOf(game, { ...pack, id, name });
  }
  const added = await addFile('packs', stored, savedAt, sameBackup);
  await loadPacks(store);
  return added;
}
