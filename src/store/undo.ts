import { createStore, type StoreApi } from 'zustand';

/** One change, and how to make either side of it the present. */
interface UndoStep<T> {
  from: T;
  to: T;
  apply: (wanted: T, left: T) => void;
  /** It can be undone but not redone, as a deletion. */
  oneWay?: boolean;
}

interface Steps<T> {
  past: UndoStep<T>[];
  future: UndoStep<T>[];
  /** The run that the last step belongs to, while that can go on. */
  run?: string;
}

/** The undo of one thing that is edited: a roster, a pack's rules, its maps, or the sandbox. */
export type UndoStack<T> = StoreApi<Steps<T>>;

/** `undo` or `redo`. */
export type UndoMove = <T>(stack: UndoStack<T>) => void;

const MOST_STEPS = 500;

export const undoStack = <T>(): UndoStack<T> => createStore<Steps<T>>(() => ({ past: [], future: [] }));

/** Steps in a row with the same `run`, such as keystrokes or a stroke of paint, become one. */
export function record<T>(stack: UndoStack<T>, step: UndoStep<T>, run?: string): void {
  const { past, run: going } = stack.getState();
  const last = run !== undefined && run === going ? past.at(-1) : undefined;
  const steps = last ? past.with(-1, { ...step, from: last.from }) : [...past, step];
  stack.setState({ past: steps.slice(-MOST_STEPS), future: [], run });
}

export const endRun = <T>(stack: UndoStack<T>): void => stack.setState({ run: undefined });
export const forgetSteps = <T>(stack: UndoStack<T>): void => stack.setState(stack.getInitialState(), true);

export function undo<T>(stack: UndoStack<T>): void {
  const { past, future } = stack.getState();
  const step = past.at(-1);
  if (!step) return;
  stack.setState({ past: past.slice(0, -1), future: step.oneWay ? [] : [...future, step], run: undefined });
  step.apply(step.from, step.to);
}

export function redo<T>(stack: UndoStack<T>): void {
  const { past, future } = stack.getState();
  const step = future.at(-1);
  if (!step) return;
  stack.setState({ past: [...past, step], future: future.slice(0, -1), run: undefined });
  step.apply(step.to, step.from);
}
