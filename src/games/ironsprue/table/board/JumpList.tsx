import { type ReactNode, useState } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { bearingText } from '../../words/places';
import { homeHex, landmarksOf } from '../cursor';
import type { TableView } from '../tableView';
import { Modal } from '../../../../ui/kit/Modal';
import { useKeys } from '../../../../ui/kit/useKeys';
import styles from './jump-list.module.css';

const LISTS = [
  ['targets', 'Enemies', 'T'],
  ['team', 'Your mechs', 'H'],
  ['zones', 'Zones', 'D'],
] as const;

function Lists({ view, onClose }: { view: TableView; onClose: () => void }): ReactNode {
  const [landmarks, home] = [landmarksOf(view), homeHex(view)];
  const jump = (hex: Hex): void => {
    view.planner.moveCursor(hex);
    onClose();
  };
  return (
    <Modal title="Jump to" onClose={onClose}>
      {LISTS.filter(([list]) => landmarks[list].length > 0).map(([list, title, key]) => (
        <section key={list} className={styles.list}>
          <h3 className="spread">
            {title} <kbd>{key}</kbd>
          </h3>
          {landmarks[list].map(({ hex, name, facts }) => (
            <button key={hex} type="button" onClick={() => jump(hex)}>
              <span className="spread">
                <b className="clip">{name}</b> {bearingText(home, hex)}
              </span>{' '}
              <small className="muted">{facts}</small>
            </button>
          ))}
        </section>
      ))}
    </Modal>
  );
}

/** The board as lists. It opens by its key, which leaves the focus on the board for when it closes. */
export function JumpList({ view }: { view: TableView }): ReactNode {
  const [open, setOpen] = useState(false);
  useKeys({ j: () => setOpen(true) });
  return open && <Lists view={view} onClose={() => setOpen(false)} />;
}
