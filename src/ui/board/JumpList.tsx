import { type ReactNode, useState } from 'react';
import { Modal } from '../kit/Modal';
import { useKeys } from '../kit/useKeys';
import type { Cell } from './geometry';
import styles from './jump-list.module.css';
import type { Bearings } from './landmarks';

/** The board as lists. It opens by its key, which leaves the focus on the board for when it closes. */
export function JumpList({ bearings, onJump }: { bearings: Bearings; onJump: (cell: Cell) => void }): ReactNode {
  const [open, setOpen] = useState(false);
  useKeys({ j: () => setOpen(true) });
  if (!open) return null;
  const jump = (cell: Cell): void => {
    onJump(cell);
    setOpen(false);
  };
  const lists = Object.entries(bearings.lists()).filter(([, { marks }]) => marks.length > 0);
  return (
    <Modal title="Jump to" onClose={() => setOpen(false)}>
      {lists.map(([key, { title, marks }]) => (
        <section key={key} className={styles.list}>
          <h3 className="spread">
            {title} <kbd>{key.toUpperCase()}</kbd>
          </h3>
          {marks.map(({ cell, name, facts }) => (
            <button key={`${cell} ${name}`} type="button" onClick={() => jump(cell)}>
              <span className="spread">
                <b className="clip">{name}</b> {bearings.bearingOf(cell)}
              </span>{' '}
              <small className="muted">{facts}</small>
            </button>
          ))}
        </section>
      ))}
    </Modal>
  );
}
