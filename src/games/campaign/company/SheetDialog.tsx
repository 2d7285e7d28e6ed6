import type { ReactNode } from 'react';
import { Modal } from '../../../ui/kit/Modal';

export default function SheetDialog({ pilot, onClose }: { pilot: number; onClose: () => void }): ReactNode {
  return (
    <Modal title="Sheet" onClose={onClose}>
      {pilot}
    </Modal>
  );
}
