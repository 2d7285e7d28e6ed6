import type { UndoMove } from '../../../store/undo';
import { mapShelf } from './maps/mapShelf';
import { packEditor } from './packEditor';
import { sandboxUndo } from './sandbox/sandboxStore';

/** Undoes or redoes a step of the open tab, and turns to what it changes. */
export const stepWorkshop = (move: UndoMove): void =>
  packEditor.view.getState().tab === 'Sandbox' ? move(sandboxUndo) : mapShelf.step(move);
