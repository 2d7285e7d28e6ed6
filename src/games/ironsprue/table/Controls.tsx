import { type ReactNode, useState } from 'react';
import { late } from '../../../ui/kit/late';
import { Veil } from '../../../ui/kit/Modal';
import { useKeys } from '../../../ui/kit/useKeys';

const Sheet = late(async () => (await import('./ControlsSheet')).ControlsSheet, Veil);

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
      {open && <Sheet replay={replay} onClose={() => setOpen(false)} />}
    </>
  );
}
