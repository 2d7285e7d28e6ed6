import { useEffect, useState } from 'react';

const EVENTS = ['keydown', 'keyup', 'pointermove'] as const;

/** Whether Shift is held. */
export function useShift(): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const note = ({ shiftKey }: KeyboardEvent | PointerEvent): void => setHeld(shiftKey);
    for (const type of EVENTS) addEventListener(type, note);
    return () => EVENTS.forEach((type) => removeEventListener(type, note));
  }, []);
  return held;
}
