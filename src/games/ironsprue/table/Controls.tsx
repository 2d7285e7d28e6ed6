import { type ReactNode, useState } from 'react';
import { useKeys } from '../../../ui/kit/useKeys';
import { ControlsSheet } from './ControlsSheet';

/** The button for the sheet of keys and gestures. */
export function Controls({ replay }: { replay: boolean }): ReactNode {
  const [open, setOpen] = useState(false);
  useKeys({ '?': () => setOpen(true) });
  return (
    <>
      <button
        type="button"
        className="button"
        aria-label="Controls"
        aria-keyshortcuts="?"
        onClick={() => setOpen(true)}
      >
        ?
      </button>
      {open && <ControlsSheet replay={replay} onClose={() => setOpen(false)} />}
    </>
  );
}
