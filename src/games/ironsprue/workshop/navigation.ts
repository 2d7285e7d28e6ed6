import type { FieldPath } from '../../../saves/packs/values';
import { sameContents } from '../../../saves/sameContents';
import { showValue, stepPack } from '../../../store/packs/view';
import type { UndoMove } from '../../../store/undo';
import { editedMap, openMap } from './maps/editor';
import { packEditor } from './packEditor';
import { editedPack } from './packs';
import { sandboxUndo } from './sandbox/sandboxStore';

/** Turns the workshop to where a value of the pack is edited. */
export function turnTo(path: FieldPath): void {
  const map = path[0] === 'maps' && typeof path[1] === 'number' && editedPack().maps[path[1]];
  if (map) openMap(map.id);
  showValue(packEditor, path);
}

/** Undoes or redoes a step of the open tab, and turns to what it changes. */
export function stepWorkshop(move: UndoMove): void {
  const { tab } = packEditor.view.getState();
  if (tab === 'Sandbox') return move(sandboxUndo);
  const before = editedPack();
  stepPack(packEditor, move);
  if (tab !== 'Maps' || editedPack().id !== before.id) return;
  const changed = editedPack().maps.filter((map) => !before.maps.some((other) => sameContents(map, other)));
  if (changed[0] && !changed.includes(editedMap())) openMap(changed[0].id);
}
