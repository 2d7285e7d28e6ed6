import { type ReactNode, useState } from 'react';
import { reasonFor } from '../../saves/badFile';
import { Button } from '../kit/Button';
import { chooseFile } from '../kit/chooseFile';
import { Modal } from '../kit/Modal';
import { Remark } from '../kit/Remark';
import styles from './share-dialogs.module.css';

interface DialogProps {
  /** What the game calls the thing built, such as "roster". */
  noun: string;
  onClose: () => void;
}

interface ShareDialogProps extends DialogProps {
  link: string;
  carriesItems?: boolean;
  onExport: () => void;
}

/** A link to copy, unless it is empty, and the way to a file instead. */
export function LinkBox({ link, onExport }: Pick<ShareDialogProps, 'link' | 'onExport'>): ReactNode {
  const [copied, setCopied] = useState('');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied('Copied.');
    } catch {
      setCopied('The browser would not copy it. Select the link, and copy it yourself.');
    }
  };
  return (
    <>
      <textarea
        className={styles.link}
        readOnly
        rows={6}
        aria-label="Link"
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <div className="row">
        <Button primary disabled={link === ''} onClick={() => void copy()}>
          Copy the link
        </Button>
        <Button onClick={onExport}>Export as a file</Button>
        <span role="status">{copied}</span>
      </div>
    </>
  );
}

export function ShareDialog({ noun, link, carriesItems, onExport, onClose }: ShareDialogProps): ReactNode {
  return (
    <Modal title={`Share this ${noun}`} onClose={onClose}>
      <p>
        The link holds the whole {noun}
        {carriesItems ? ', with any custom items in it' : ', and names its items without their numbers'}. Someone whose
        Ironsprue is at another address can paste it into Import.
      </p>
      <LinkBox link={link} onExport={onExport} />
    </Modal>
  );
}

interface ImportDialogProps extends DialogProps {
  /** Takes a file or pasted text. If it fails, the dialog stays and says why. */
  onImport: (source: File | string) => Promise<void>;
}

export function ImportDialog({ noun, onImport, onClose }: ImportDialogProps): ReactNode {
  const [text, setText] = useState('');
  const [fault, setFault] = useState('');
  const take = (source: File | string): void =>
    void onImport(source).then(onClose, (error: unknown) => setFault(reasonFor(error)));
  return (
    <Modal title={`Import a ${noun}`} onClose={onClose}>
      <p>It is added beside those that you have, and replaces none.</p>
      <textarea
        className={styles.link}
        rows={5}
        autoFocus
        aria-label="Link to import"
        placeholder={`Paste a ${noun}'s link here`}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {fault && (
        <Remark className={styles.fault} role="alert">
          {fault}
        </Remark>
      )}
      <div className="row">
        <Button primary disabled={text.trim() === ''} onClick={() => take(text)}>
          Import the link
        </Button>
        <Button onClick={() => chooseFile(take)}>Choose a file…</Button>
      </div>
    </Modal>
  );
}
