import type { GameMap } from '../../engine/board/map';
import type { Pack } from '../../engine/pack/pack';
import { packChanges } from '../../report/packChanges';
import { readDraftPack } from '../../saves/readFile';
import { standardPack } from '../../saves/standardPack';
import { randomId } from '../autosave';
import { freeName, stemOf } from '../freeName';
import { packContents } from '../library/contents';
import { admit } from '../library/shelves';
import type { Contents } from '../storage';
import { editedPack, editPack } from './editing';
import { loadPacks } from './loading';
import { freePackName, usePackShelf } from './packs';

type Admitted = Awaited<ReturnType<typeof admit>>;

/** Stores a pack beside the others, under a name and an ID of its own, unless it is here already. */
export async function admitPack(contents: Contents, savedAt: number): Promise<Admitted> {
  let stored = contents;
  if (contents.damage === undefined) {
    await loadPacks();
    const pack = readDraftPack(contents.text);
    const here = [{ kept: { key: standardPack.id }, pack: standardPack }, ...usePackShelf.getState().packs];
    const isTwin = (other: Pack): boolean =>
      stemOf(other.name) === stemOf(pack.name) && packChanges(other, pack).length === 0;
    const twin = here.find((other) => isTwin(other.pack));
    if (twin) return { key: twin.kept.key, added: false };
    const id = here.some((other) => other.pack.id === pack.id) ? randomId() : pack.id;
    stored = packContents({ ...pack, id, name: freePackName(pack.name) });
  }
  const admitted = await admit('packs', stored, savedAt);
  await loadPacks();
  return admitted;
}

const likenessOf = ({ name, terrain, height, zones }: GameMap): string =>
  JSON.stringify([stemOf(name), terrain, height, zones]);

/** Adds a map to the open pack, beside any that has its name or its ID, unless it is there already. */
export function admitMap(map: GameMap): Admitted {
  const { maps } = editedPack();
  const twin = maps.find((other) => likenessOf(other) === likenessOf(map));
  if (twin) return { key: twin.id, added: false };
  const id = maps.some((other) => other.id === map.id) ? randomId() : map.id;
  const taken = maps.map(({ name }) => name);
  editPack((draft) => void draft.maps.push({ ...map, id, name: freeName(map.name, taken) }));
  return { key: id, added: true };
}
