import type { ReactNode } from 'react';
import { closeSecretExport, useSecretExport } from '../../store/library/exporting';
import { Modal } from '../kit/Modal';

export function SecretWarning(): ReactNode {
  const { proceed } = useSecretExport();
  if (!proceed) return null;
  const confirm = (): void => {
    closeSecretExport();
    proceed();
  };
  return (
    <Modal title="This file holds a secret pick" onClose={closeSecretExport}>
      <p>One player has picked a team and the other has not. Anyone who reads the file can see that pick.</p>
      <button type="button" className="button primary" onClick={confirm}>
        Export anyway
      </button>
    </Modal>
  );
}
