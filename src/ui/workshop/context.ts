import { type ComponentType, createContext, type ReactNode, useContext } from 'react';
import { present } from '../../engine/core/inconsistency';
import type { BasePack, FieldPath } from '../../saves/packs/values';
import type { PackDescription } from '../../store/packs/description';
import type { PackEditor } from '../../store/packs/packEditor';
import { usePack } from '../../store/packs/packStore';
import type { UndoMove } from '../../store/undo';

/** What a game hands the workshop's forms. */
export interface WorkshopParts {
  editor: PackEditor;
  /** Turns to where a value is edited: `showValue`, and whatever the game's own tabs need. */
  turnTo: (path: FieldPath) => void;
  /** Undoes or redoes a step: `stepPack`, likewise. */
  step: (move: UndoMove) => void;
  /** Its `PackSummary`. `onLeave` closes the dialog that it may be in. */
  Summary: ComponentType<{ onLeave?: () => void }>;
  /** The pack of the open game, which can be copied. */
  played?: BasePack;
  /** For a tab that edits something other than the pack. */
  undoButtons?: ReactNode;
}

export const WorkshopContext = createContext<WorkshopParts | null>(null);

/** With the open pack, which may have faults. */
export function useWorkshop(): WorkshopParts & { description: PackDescription; pack: BasePack } {
  const parts = present(useContext(WorkshopContext), 'workshop');
  return { ...parts, description: parts.editor.description, pack: usePack(parts.editor) };
}
