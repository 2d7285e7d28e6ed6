import { late } from './late';

/** Until it has come, its veil keeps what is typed from being taken for the table's keys. */
export const Modal = late(
  async () => (await import('./overlays/Modal')).Modal,
  ({ onClose }) => <div className="modal-veil" role="dialog" aria-hidden onClick={onClose} />,
);
