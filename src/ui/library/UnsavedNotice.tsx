import { type ReactNode, useState } from 'react';
import { NOUNS, type UnsavedFile } from '../../store/autosave';
import { backUp, exportFile } from '../../store/library/exporting';

/** Stays for as long as the browser refuses to store something. It folds to a tab, to leave the table clear. */
export function UnsavedNotice({ latest, several }: { latest: UnsavedFile; several: boolean }): ReactNode {
  const [folded, setFolded] = useState(false);
  const noun = NOUNS[latest.storageKey.shelf];
  if (folded) {
    return (
      <button type="button" className="library-unstored" onClick={() => setFolded(false)}>
        Not saved
      </button>
    );
  }
  return (
    <div className="notice" role="alert">
      <p>
        The browser will not store this {noun}: its storage is full or switched off.{' '}
        {latest.storageKey.revision > 0 && 'The last good save is kept. '}You can go on, but export before you close the
        page.
      </p>
      <button type="button" className="button" onClick={() => (several ? void backUp() : exportFile(latest.file))}>
        {several ? 'Back up everything' : `Export the ${noun}`}
      </button>
      <button type="button" className="button" onClick={() => setFolded(true)}>
        Go on
      </button>
    </div>
  );
}
