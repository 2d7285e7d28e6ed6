import { present } from '../../engine/core/inconsistency';
import type { BasePack, FieldPath } from '../../saves/packs/values';
import type { Edited } from '../../saves/readFile';
import { sameContents } from '../../saves/sameContents';
import { uniqueId } from '../../saves/uniqueId';
import { ignoredText } from '../../saves/unknownKeys';
import { bytesOf, explain } from '../files';
import { freeName } from '../freeName';
import { exportFile } from '../library/exporting';
import { findDuplicate } from '../library/findDuplicate';
import type { AddedFile } from '../library/games';
import { notify, warn } from '../notice';
import { readSetting, writeSetting } from '../settings';
import type { UndoMove } from '../undo';
import { tabWith } from './description';
import { editPack } from './editing';
import type { PackEditor } from './packEditor';
import { chosenPack, type PackStore } from './packStore';
import { showValue, stepPack } from './view';

export interface BaseMap {
  id: string;
  name: string;
  description?: string;
}

/** What a game tells the workshop of its maps. */
interface MapParts<M> {
  /** The ID of the open map, which the game keeps beside its tools. */
  openId: () => string | null;
  onOpen: (id: string) => void;
  blank: (id: string, name: string) => M;
  /** Throws `BadFile`. */
  read: (bytes: Uint8Array) => Edited<M>;
  write: (map: M) => string;
}

/** The maps of the open pack, one of which is open in the editor. */
export interface MapShelf<M extends BaseMap = BaseMap> {
  editedMap: () => M;
  openMap: (id: string) => void;
  /** Replaces the open map, as an edit of its pack. Edits in a row with the same `run` are one step to undo. */
  editMap: (change: (map: M) => M, run?: string) => void;
  newMap: () => void;
  copyMap: () => void;
  renameMap: (name: string) => void;
  describeMap: (text: string) => void;
  deleteMap: () => void;
  exportMap: () => void;
  importMap: (file: File) => Promise<void>;
  /** For a map that was imported on another screen. */
  receiveMap: (map: M) => AddedFile;
  /** `showValue` and `stepPack`, which also open the map concerned. */
  turnTo: (path: FieldPath) => void;
  step: (move: UndoMove) => void;
}

/** The map that was open in this browser tab. */
export const lastMap = ({ settingsPrefix }: PackStore): string | null =>
  readSetting('sessionStorage', `${settingsPrefix}map`);

/** The first map stands in for one that the pack does not have. */
export const mapIn = <M extends BaseMap>({ maps }: { maps: readonly M[] }, id: string | null): M =>
  present(maps.find((map) => map.id === id) ?? maps[0], 'map');

export function createMapShelf<M extends BaseMap>(
  editor: PackEditor<BasePack & { maps: M[] }>,
  { openId, onOpen, blank, read, write }: MapParts<M>,
): MapShelf<M> {
  const tab = tabWith(editor.description, 'maps');
  const allMaps = (): M[] => chosenPack(editor).maps;
  const editedMap = (): M => mapIn(chosenPack(editor), openId());

  function openMap(id: string): void {
    writeSetting('sessionStorage', `${editor.settingsPrefix}map`, id);
    onOpen(id);
  }

  function editMap(change: (map: M) => M, run?: string): void {
    const map = editedMap();
    const place = allMaps().indexOf(map);
    editPack(editor, ({ maps }) => void (maps[place] = change(map)), run && `map ${map.id} ${run}`);
  }

  function freeMapName(wanted: string, but?: M): string {
    const taken = allMaps().flatMap((map) => (map === but ? [] : map.name));
    return freeName(wanted, taken);
  }

  /** Adds a map beside the others, never over one, and gives its ID. */
  function insertMap(map: M): string {
    const id = allMaps().some((other) => other.id === map.id) ? uniqueId(map.id) : map.id;
    editPack(editor, ({ maps }) => void maps.push({ ...map, id, name: freeMapName(map.name) }), undefined, tab);
    return id;
  }

  /** A pack that is full takes no more, and the open map then stays. */
  function addMap(map: M): void {
    const id = insertMap(map);
    if (allMaps().some((other) => other.id === id)) openMap(id);
  }

  return {
    editedMap,
    openMap,
    editMap,
    newMap: () => addMap(blank(uniqueId('map'), 'New map')),
    copyMap: () => addMap(editedMap()),
    renameMap: (name) => editMap((map) => ({ ...map, name: freeMapName(name, map) }), 'name'),
    describeMap: (text) => editMap((map) => ({ ...map, description: text === '' ? undefined : text }), 'description'),
    // The editor goes on asking for this map, so undoing opens it again.
    deleteMap() {
      const [map, maps] = [editedMap(), allMaps()];
      if (maps.length === 1) return notify('A rules pack needs one map at least.');
      openMap(map.id);
      editPack(editor, (draft) => void draft.maps.splice(maps.indexOf(map), 1));
      notify(`${map.name} is deleted. Undo brings it back.`);
    },
    exportMap: () => exportFile({ title: `map ${editedMap().name}`, text: write(editedMap()) }),
    async importMap(file) {
      try {
        const { value: map, ignored } = read(await bytesOf(file));
        const twin = findDuplicate(map, allMaps());
        if (twin) {
          openMap(twin.id);
          return notify(`${twin.name} is in this pack already.`);
        }
        addMap(map);
        if (ignored.length > 0) warn(`${file.name} was imported. ${ignoredText(ignored)}`);
      } catch (error) {
        explain(`${file.name} was not imported.`, error);
      }
    },
    receiveMap(map) {
      const twin = findDuplicate(map, allMaps());
      return { key: twin?.id ?? insertMap(map), added: !twin };
    },
    turnTo(path) {
      const map = path[0] === 'maps' && typeof path[1] === 'number' && allMaps()[path[1]];
      if (map) openMap(map.id);
      showValue(editor, path);
    },
    step(move) {
      const [before, onMaps] = [chosenPack(editor), editor.view.getState().tab === tab];
      stepPack(editor, move);
      if (!onMaps || chosenPack(editor).id !== before.id) return;
      const changed = allMaps().filter((map) => !before.maps.some((other) => sameContents(map, other)));
      if (changed[0] && !changed.includes(editedMap())) openMap(changed[0].id);
    },
  };
}
