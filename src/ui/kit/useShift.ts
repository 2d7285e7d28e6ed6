import { useState } from 'react';
import { useListener } from './useListener';

/** Whether Shift is held. */
export function useShift(): boolean {
  const [held, setHeld] = useState(false);
  const note = ({ shiftKey }: KeyboardEvent | PointerEvent): void => setHeld(shiftKey);
  useListener('keydown', note);
  useListener('keyup', note);
  useListener('pointermove', note);
  return held;
}
