import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { counted } from '../../saves/words';
import { acceptStandardRules, usePackChoice } from '../../store/packs/choosing';
import type { PackStore } from '../../store/packs/packStore';
import { goTo } from '../../store/screen';
import { Button } from '../kit/Button';
import { Modal } from '../kit/Modal';
import styles from './barred-pack.module.css';

const MOST_FAULTS = 4;

/** Says why the chosen pack cannot be played. Nothing goes on by other rules unless they are accepted here. */
export function BarredPack({ store, onClose }: { store: PackStore; onClose: () => void }): ReactNode {
  const pack = usePackChoice(store);
  const damaged = useStore(store.shelf, (shelf) => shelf.damaged.length > 0);
  const faults = pack ? store.faults(pack) : [];
  const mend = (): void => {
    store.shelf.setState({ waiting: null, toMend: faults[0]?.at });
    goTo('workshop', store.game.rules.system);
  };
  return (
    <Modal title={pack ? 'Your pack is a draft' : 'Your pack is missing'} onClose={onClose}>
      <div className={styles.barred}>
        {pack ? (
          <>
            <p>
              No game can be played by <b>{pack.name}</b> until this is mended:
            </p>
            <ul className="plain-list">
              {faults.slice(0, MOST_FAULTS).map(({ message }, index) => (
                <li key={index}>{message}</li>
              ))}
              {faults.length > MOST_FAULTS && <li>And {counted(faults.length - MOST_FAULTS, 'more fault')}.</li>}
            </ul>
            <p className="muted">If you use the standard rules, your pack is kept, under Packs in the workshop.</p>
          </>
        ) : (
          <p>
            The rules pack last chosen{' '}
            {damaged
              ? 'is damaged or deleted. The workshop can export a damaged pack.'
              : 'has been deleted, or this browser’s storage could not be read.'}
          </p>
        )}
        <div className={styles.answers}>
          <Button primary onClick={mend}>
            {pack ? 'Mend the pack' : 'Choose another pack'}
          </Button>
          <Button onClick={() => acceptStandardRules(store)}>Use the standard rules</Button>
        </div>
      </div>
    </Modal>
  );
}
