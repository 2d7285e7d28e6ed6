import type { GameMap } from '../../../engine/ironsprue/board/map';
import { readDraftPack } from '../../../saves/readFile';
import { standardPack } from '../files/standardPack';
import { randomId } from '../../../store/autosave';
import { freeName } from '../../../store/freeName';
import { packContents } from '../../../store/library/contents';
import { repeatOf } from '../../../store/library/repeats';
import { admit, type Admitted } from '../../../store/library/shelves';
import type { Contents } from '../../../store/storage';
import { editedPack, editPack } from './editing';
import { loadPacks } from './loading';
import { usePackShelf } from './packs';

/**
 * Stores a pack beside the others, unless it is here already. It takes another name or ID only if its own is taken.
 * `fellows` are the keys of the files that came in the same backup, which are neither its repeats nor its namesakes.
 */
export async function admitPack(contents: Contents, savedAt: number, fellows?: ReadonlySet<string>): Promise<Admitted> {
  let stored = contents;
  if (contents.damage === undefined) {
    await loadPacks();
    const pack = readDraftPack(contents.text);
    const all = [{ kept: { key: standardPack.id }, pack: standardPack }, ...usePackShelf.getState().packs];
    const others = all.filter(({ kept }) => !fellows?.has(kept.key)).map((other) => other.pack);
    const repeated = repeatOf(pack, others);
    const twin = all.find((other) => other.pack === repeated);
    if (twin) return { key: twin.kept.key, added: false };
    const names = all.map((other) => other.pack.name);
    const id = all.some((other) => other.pack.id === pack.id) ? randomId() : pack.id;
    const name = others.some((other) => other.name === pack.name) ? freeName(pack.name, names) : pack.name;
    stored = packContents({ ...pack, id, name });
  }
  const admitted = await admit('packs', stored, savedAt, fellows);
  await loadPacks();
  return admitted;
}

/** Adds a map to the open pack, beside any that has its name or its ID, unless it is there already. */
export function admitMap(map: GameMap): Admitted {
  const { maps } = editedPack();
  const twin = repeatOf(map, maps);
  if (twin) return { key: twin.id, added: false };
  const id = maps.some((other) => other.id === map.id) ? randomId() : map.id;
  const taken = maps.map(({ name }) => name);
  editPack((draft) => void draft.maps.push({ ...map, id, name: freeName(map.name, taken) }), undefined, 'Maps');
  return { key: id, added: true };
}
