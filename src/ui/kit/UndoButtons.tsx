import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { redo, undo, type UndoStack } from '../../store/undo';
import { useKeys } from './useKeys';
import { Button } from './Button';

interface UndoButtonsProps<T> {
  stack: UndoStack<T>;
  onUndo?: () => void;
  onRedo?: () => void;
}

/** Undo and Redo for what is on screen, with their keys. */
export function UndoButtons<T>({
  stack,
  onUndo = () => undo(stack),
  onRedo = () => redo(stack),
}: UndoButtonsProps<T>): ReactNode {
  const { past, future } = useStore(stack);
  useKeys({ 'mod+z': onUndo, 'mod+shift+z': onRedo, 'mod+y': onRedo });
  return (
    <>
      <Button disabled={past.length === 0} onClick={onUndo}>
        Undo
      </Button>
      <Button disabled={future.length === 0} onClick={onRedo}>
        Redo
      </Button>
    </>
  );
}
