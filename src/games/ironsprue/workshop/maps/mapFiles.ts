import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import { uniqueId } from '../../../../saves/uniqueId';
import { ignoredText } from '../../../../saves/unknownKeys';
import { bytesOf, explain } from '../../../../store/files';
import { freeName } from '../../../../store/freeName';
import { exportFile } from '../../../../store/library/exporting';
import { findDuplicate } from '../../../../store/library/findDuplicate';
import type { AddedFile } from '../../../../store/library/games';
import { notify, warn } from '../../../../store/notice';
import { editPack } from '../../../../store/packs/editing';
import { readDraftMap, writeMap } from '../../files/mapFile';
import { packEditor } from '../packEditor';
import { editedPack } from '../packs';
import { editedMap, openMap } from './editor';
import { editMap } from './edits';
import { blankMap } from './painting';

function freeMapName(wanted: string, but?: GameMap): string {
  const taken = editedPack().maps.flatMap((map) => (map === but ? [] : map.name));
  return freeName(wanted, taken);
}

/** Adds a map beside the others, never over one, and gives its ID. */
function insertMap(map: GameMap): string {
  const id = editedPack().maps.some((other) => other.id === map.id) ? uniqueId(map.id) : map.id;
  editPack(packEditor, ({ maps }) => void maps.push({ ...map, id, name: freeMapName(map.name) }), undefined, 'Maps');
  return id;
}

/** A pack that is full takes no more, and the open map then stays. */
function addMap(map: GameMap): void {
  const id = insertMap(map);
  if (editedPack().maps.some((other) => other.id === id)) openMap(id);
}

export const newMap = (): void => addMap(blankMap(uniqueId('map'), 'New map'));
export const copyMap = (): void => addMap(editedMap());

export const renameMap = (name: string): void => editMap((map) => ({ ...map, name: freeMapName(name, map) }), 'name');

export const describeMap = (text: string): void =>
  editMap((map) => ({ ...map, description: text === '' ? undefined : text }), 'description');

/** The editor goes on asking for this map, so undoing opens it again. */
export function deleteMap(): void {
  const [map, { maps }] = [editedMap(), editedPack()];
  if (maps.length === 1) return notify('A rules pack needs one map at least.');
  openMap(map.id);
  editPack(packEditor, (draft) => void draft.maps.splice(maps.indexOf(map), 1));
  notify(`${map.name} is deleted. Undo brings it back.`);
}

export function exportMap(): void {
  const map = editedMap();
  exportFile({ title: `map ${map.name}`, text: writeMap(map) });
}

export async function importMap(file: File): Promise<void> {
  try {
    const { map, ignored } = readDraftMap(await bytesOf(file));
    const twin = findDuplicate(map, editedPack().maps);
    if (twin) {
      openMap(twin.id);
      return notify(`${twin.name} is in this pack already.`);
    }
    addMap(map);
    if (ignored.length > 0) warn(`${file.name} was imported. ${ignoredText(ignored)}`);
  } catch (error) {
    explain(`${file.name} was not imported.`, error);
  }
}

/** For a map that was imported on another screen. */
export function receiveMap(map: GameMap): AddedFile {
  const twin = findDuplicate(map, editedPack().maps);
  return { key: twin?.id ?? insertMap(map), added: !twin };
}
