import { type ReactNode, useEffect, useState } from 'react';
import type { Roster } from '../../games/ironsprue/files/roster';
import { exportRoster, importRoster, linkTo } from '../../games/ironsprue/bench/sharing';
import { reasonFor } from '../../store/files';
import { chooseFile } from '../kit/chooseFile';
import { Modal } from '../kit/Modal';

export function ShareDialog({ roster, onClose }: { roster: Roster; onClose: () => void }): ReactNode {
  const [link, setLink] = useState('');
  const [copied, setCopied] = useState('');
  useEffect(() => void linkTo(roster).then(setLink), [roster]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied('Copied.');
    } catch {
      setCopied('The browser would not copy it. Select the link, and copy it yourself.');
    }
  };
  return (
    <Modal title="Share this roster" onClose={onClose}>
      <p>
        The link holds the whole roster, with any custom items in it. Someone whose Ironsprue is at another address can
        paste it into Import.
      </p>
      <textarea readOnly rows={6} aria-label="Link" value={link} onFocus={({ target }) => target.select()} />
      <div className="row">
        <button type="button" className="button primary" onClick={() => void copy()}>
          Copy the link
        </button>
        <button type="button" className="button" onClick={() => exportRoster(roster)}>
          Export as a file
        </button>
        <span role="status">{copied}</span>
      </div>
    </Modal>
  );
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const [fault, setFault] = useState('');
  const take = (source: File | string): void =>
    void importRoster(source).then(onClose, (error: unknown) => setFault(reasonFor(error)));
  return (
    <Modal title="Import a roster" onClose={onClose}>
      <p>It is added beside your other rosters, and replaces none.</p>
      <textarea
        rows={5}
        autoFocus
        aria-label="Link to import"
        placeholder="Paste a roster's link here"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {fault && (
        <p className="refusal" role="alert">
          {fault}
        </p>
      )}
      <div className="row">
        <button type="button" className="button primary" disabled={text.trim() === ''} onClick={() => take(text)}>
          Import the link
        </button>
        <button type="button" className="button" onClick={() => chooseFile(take)}>
          Choose a file…
        </button>
      </div>
    </Modal>
  );
}
