import { type ReactNode, useEffect, useState } from 'react';
import clsx from 'clsx';
import { Dialog } from 'radix-ui';
import { Button } from './Button';
import styles from './modal.module.css';

interface ModalProps {
  title: string;
  wide?: boolean;
  className?: string;
  onClose: () => void;
  children: ReactNode;
}

/** Back closes the dialog and keeps the screen, where the browser lets a page stop it. */
function useBack(onClose: () => void): void {
  useEffect(() => {
    if (!('navigation' in window)) return;
    const take = (event: NavigateEvent): void => {
      const back =
        event.navigationType === 'traverse' && event.destination.index < (navigation.currentEntry?.index ?? 0);
      if (!back || !event.cancelable) return;
      event.preventDefault();
      onClose();
    };
    navigation.addEventListener('navigate', take);
    return () => navigation.removeEventListener('navigate', take);
  }, [onClose]);
}

export function Modal({ title, wide, className, onClose, children }: ModalProps): ReactNode {
  useBack(onClose);
  // Radix returns the focus only to a trigger of its own. One that was in a menu is gone, and the menu's button stands in.
  const [opener] = useState(() => {
    const menu = document.activeElement?.closest('[role=menu]')?.getAttribute('aria-labelledby');
    return menu ? document.getElementById(menu) : document.activeElement;
  });
  const giveBack = (): void => {
    if (opener instanceof HTMLElement && opener.isConnected) opener.focus({ preventScroll: true });
  };
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className={styles.overlay} data-backdrop />
        <Dialog.Content
          className={clsx(styles.modal, wide && styles.wide, className)}
          aria-describedby={undefined}
          onCloseAutoFocus={giveBack}
        >
          <header className={clsx(styles.header, 'row')}>
            <Dialog.Title>{title}</Dialog.Title>
            <Button onClick={onClose}>Close</Button>
          </header>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
