import type { ReactNode } from 'react';
import { Modal } from '../kit/Modal';
import styles from './rules-dialog.module.css';

/** Opens at once, and takes the keys, while the game's books may still be on their way. */
export function RulesDialog({ onClose, children }: { onClose: () => void; children: ReactNode }): ReactNode {
  return (
    <Modal wide title="Rules of play" onClose={onClose}>
      <div className={styles.rules} translate="yes">
        {children}
      </div>
    </Modal>
  );
}

export function RulesNotFetched(): ReactNode {
  return <p role="alert">The rules could not be fetched. Check the network, and reload.</p>;
}
