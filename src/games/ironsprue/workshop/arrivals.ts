import type { GameMap } from '../../../engine/ironsprue/board/mapSchema';
import { readDraftPack } from '../files/read';
import { standardPack } from '../files/standardPack';
import { randomId } from '../../../saves/uniqueId';
import { freeName } from '../../../store/freeName';
import { packContents, usePackShelf } from './packs';
import { findDuplicate } from '../../../store/library/findDuplicate';
import type { AddedFile } from '../../../store/library/games';
import { addFile } from '../../../store/library/shelves';
import type { FileContents } from '../../../store/storage';
import { editedPack, editPack } from './editing';
import { loadPacks } from './loading';

/**
 * Stores a pack beside the others, unless it is here already. It takes another name or ID only if its own is taken.
 * `sameBackup` holds the keys of the files that came in the same backup, which are neither its repeats nor its namesakes.
 */
export async function admitPack(
  contents: FileContents,
  savedAt: number,
  sameBackup?: ReadonlySet<string>,
): Promise<AddedFile> {
  let stored = contents;
  if (contents.damage === undefined) {
    await loadPacks();
    const pack = readDraftPack(contents.text);
    const all = [{ storageKey: { key: standardPack.id }, pack: standardPack }, ...usePackShelf.getState().packs];
    const others = all.filter(({ storageKey }) => !sameBackup?.has(storageKey.key)).map((other) => other.pack);
    const repeated = findDuplicate(pack, others);
    const twin = all.find((other) => other.pack === repeated);
    if (twin) return { key: twin.storageKey.key, added: false };
    const names = all.map((other) => other.pack.name);
    const id = all.some((other) => other.pack.id === pack.id) ? randomId() : pack.id;
    const name = others.some((other) => other.name === pack.name) ? freeName(pack.name, names) : pack.name;
    stored = packContents({ ...pack, id, name });
  }
  const admitted = await addFile('packs', stored, savedAt, sameBackup);
  await loadPacks();
  return admitted;
}

/** Adds a map to the open pack, beside any that has its name or its ID, unless it is there already. */
export function admitMap(map: GameMap): AddedFile {
  const { maps } = editedPack();
  const twin = findDuplicate(map, maps);
  if (twin) return { key: twin.id, added: false };
  const id = maps.some((other) => other.id === map.id) ? randomId() : map.id;
  const taken = maps.map(({ name }) => name);
  editPack((draft) => void draft.maps.push({ ...map, id, name: freeName(map.name, taken) }), undefined, 'Maps');
  return { key: id, added: true };
}
