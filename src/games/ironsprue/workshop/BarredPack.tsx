import type { ReactNode } from 'react';
import { counted } from '../../../saves/words';
import { goTo } from '../../../store/screen';
import { acceptStandardRules, dropPackQuestion, usePackChoice } from './chosen';
import { faultsOf, usePackShelf } from './packs';
import { turnTo } from './place';
import { Modal } from '../../../ui/kit/Modal';
import './barred-pack.css';

const MOST_FAULTS = 4;

function Missing(): ReactNode {
  const damaged = usePackShelf((shelf) => shelf.damaged.length > 0);
  return (
    <p>
      The rules pack last chosen{' '}
      {damaged
        ? 'is damaged or deleted. The workshop can export a damaged pack.'
        : 'has been deleted, or this browser’s storage could not be read.'}
    </p>
  );
}

/** Says why the chosen pack cannot be played. Nothing goes on by other rules unless they are accepted here. */
export function BarredPack({ onClose }: { onClose: () => void }): ReactNode {
  const pack = usePackChoice();
  const faults = pack ? faultsOf(pack) : [];
  const mend = (): void => {
    dropPackQuestion();
    if (faults[0]) turnTo(faults[0].at);
    goTo('workshop');
  };
  return (
    <Modal title={pack ? 'Your pack is a draft' : 'Your pack is missing'} onClose={onClose}>
      <div className="barred-pack">
        {pack ? (
          <>
            <p>
              No game can be played by <b>{pack.name}</b> until this is mended:
            </p>
            <ul>
              {faults.slice(0, MOST_FAULTS).map(({ message }, index) => (
                <li key={index}>{message}</li>
              ))}
              {faults.length > MOST_FAULTS && <li>And {counted(faults.length - MOST_FAULTS, 'more fault')}.</li>}
            </ul>
            <p className="muted">If you use the standard rules, your pack is kept, under Packs in the workshop.</p>
          </>
        ) : (
          <Missing />
        )}
        <div className="row">
          <button type="button" className="button primary" onClick={mend}>
            {pack ? 'Mend the pack' : 'Choose another pack'}
          </button>
          <button type="button" className="button" onClick={acceptStandardRules}>
            Use the standard rules
          </button>
        </div>
      </div>
    </Modal>
  );
}
