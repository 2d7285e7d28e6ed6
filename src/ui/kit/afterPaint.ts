import { startTransition, useEffect, useState } from 'react';

/** Runs a task once the coming frame has been painted. Gives a function that calls it off. */
function afterPaint(task: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => (timer = setTimeout(task)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/**
 * A value that follows once the page has been painted with the new one. `useDeferredValue` does not wait for the paint,
 * so what it puts off still holds up the frame. `first` stands until the first paint.
 */
export function useAfterPaint<T>(value: T, first: T = value): T {
  const [held, hold] = useState(() => first);
  useEffect(() => afterPaint(() => startTransition(() => hold(() => value))), [value]);
  return held;
}
