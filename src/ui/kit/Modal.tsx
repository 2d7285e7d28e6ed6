import { type ReactNode, useEffect } from 'react';
import { late } from './late';

/** Stands in for a dialog until its code has come, and keeps clicks and keys from the screen beneath. */
export function Veil({ onClose }: { onClose: () => void }): ReactNode {
  useEffect(() => {
    const take = (event: KeyboardEvent): void => {
      event.stopPropagation();
      if (event.key === 'Escape') onClose();
      // These would press the button that has the focus.
      if (event.key === 'Enter' || event.key === ' ') event.preventDefault();
    };
    addEventListener('keydown', take, true);
    return () => removeEventListener('keydown', take, true);
  }, [onClose]);
  return <div className="modal-veil" data-backdrop role="dialog" aria-hidden onClick={onClose} />;
}

export const Modal = late(async () => (await import('./overlays/Modal')).Modal, Veil);
