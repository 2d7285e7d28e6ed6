import { type ReactNode, useState } from 'react';
import { NOUNS, type KeyedFile } from '../../store/autosave';
import { backUp, exportFile } from '../../store/library/exporting';
import { NoticeBox } from '../kit/Notices';
import { Button } from '../kit/Button';
import styles from './unsaved-notice.module.css';

/** Stays for as long as the browser refuses to store something. It folds to a tab, to leave the table clear. */
export function UnsavedNotice({ latest, several }: { latest: KeyedFile; several: boolean }): ReactNode {
  const [folded, setFolded] = useState(false);
  const noun = NOUNS[latest.storageKey.shelf];
  if (folded) {
    return (
      <button type="button" className={styles.folded} onClick={() => setFolded(false)}>
        Not saved
      </button>
    );
  }
  return (
    <NoticeBox>
      <p>
        The browser will not store this {noun}: its storage is full or switched off.{' '}
        {latest.storageKey.revision > 0 && 'The last good save is kept. '}You can go on, but export before you close the
        page.
      </p>
      <Button onClick={() => (several ? void backUp() : exportFile(latest.file))}>
        {several ? 'Back up everything' : `Export the ${noun}`}
      </Button>
      <Button onClick={() => setFolded(true)}>Go on</Button>
    </NoticeBox>
  );
}
