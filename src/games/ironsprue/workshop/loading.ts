import { readDraftPack } from '../files/read';
import { standardPack } from '../files/standardPack';
import { queueWrite } from '../../../store/autosave';
import { reasonFor } from '../../../saves/badFile';
import { withStorageKeys } from '../../../store/library/shelves';
import { latestFiles, type StoredFile } from '../../../store/storage';
import { type DamagedPack, packUndo, usePackShelf } from './packs';

/** How long the first screen waits for a browser that is slow to open its storage. */
const PATIENCE_MS = 3000;

/** A pack that is as this tab left it keeps its undo, and so does one that the browser has not stored. */
function takeIn(files: readonly StoredFile[]): void {
  const { packs: known } = usePackShelf.getState();
  const packs = known.filter(
    ({ storageKey }) =>
      storageKey.failing ||
      storageKey.revision === 0 ||
      files.some(({ key, revision }) => key === storageKey.key && revision === storageKey.revision),
  );
  const damaged: DamagedPack[] = [];
  for (const { storageKey, file } of withStorageKeys('ironsprue', 'packs', files)) {
    const { key, title, text } = file;
    if (packs.some((other) => other.storageKey.key === key)) continue;
    try {
      const pack = readDraftPack(text);
      const taken = pack.id === standardPack.id || packs.some((other) => other.pack.id === pack.id);
      packs.push({ storageKey, pack: taken ? { ...pack, id: key } : pack, undo: packUndo() });
    } catch (error) {
      damaged.push({ storageKey, title, text, damage: reasonFor(error) });
    }
  }
  usePackShelf.setState({ packs, damaged });
}

/** Reads the browser's packs afresh, since another tab may have changed them. */
export const loadPacks = (): Promise<void> => queueWrite(() => latestFiles('packs').then(takeIn, () => undefined));

/** Loads the packs now and whenever the page is come back to. It resolves once the chosen one is to hand. */
export async function watchPacks(): Promise<void> {
  addEventListener('focus', () => void loadPacks());
  const loaded = loadPacks();
  if (usePackShelf.getState().chosen !== standardPack.id)
    await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
