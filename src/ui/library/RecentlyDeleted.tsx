import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../saves/words';
import { NOUNS } from '../../store/autosave';
import { bringBack, DAYS_KEPT, type Deleted, erase, loadDeleted, useDeleted } from '../../store/library/deleted';
import { loadLibrary } from '../../store/library/library';
import type { Shelf } from '../../store/storage';
import { FinalButton } from '../kit/FinalButton';
import { Modal } from '../kit/Modal';
import { SavedAt } from './SavedAt';
import { gameFilesOf, loadRuns, systemOf } from '../../store/library/games';
import { useScreen } from '../../store/screen';
import { Button } from '../kit/Button';
import styles from './recently-deleted.module.css';

interface RecentlyDeletedProps {
  /** The kind of file that the screen behind can open. When one of its game comes back, `onBack` is given its key. */
  shelf?: Shelf;
  onBack?: (key: string) => void;
  onClose: () => void;
}

/** Games, rosters, packs and runs that can still be brought back. */
export function RecentlyDeleted({ shelf, onBack, onClose }: RecentlyDeletedProps): ReactNode {
  const files = useDeleted((store) => store.files);
  const [loaded, setLoaded] = useState(false);
  const [said, setSaid] = useState('');
  const [erasing, setErasing] = useState<Deleted[] | null>(null);
  useEffect(() => void loadDeleted().then(() => setLoaded(true)), []);

  const restore = async (file: Deleted): Promise<void> => {
    const storageKey = await bringBack(file.key);
    if (!storageKey) return loadDeleted();
    if (storageKey.shelf === 'games') await loadLibrary();
    else if (storageKey.shelf === 'runs') await (await loadRuns().catch(() => null))?.loadNotebook();
    else await (await gameFilesOf(file).catch(() => null))?.reload(storageKey.shelf);
    setSaid(`${file.title} is back.`);
    if (storageKey.shelf !== shelf || systemOf(file) !== systemOf(useScreen.getState())) return;
    onClose();
    onBack?.(storageKey.key);
  };
  const eraseForGood = (): void => {
    for (const { key } of erasing ?? []) erase(key);
    setErasing(null);
  };
  return (
    <Modal title="Recently deleted" onClose={onClose}>
      <p className="muted" role="status">
        {said || `Deleted games, rosters, packs and runs stay here for ${DAYS_KEPT} days. A backup leaves them out.`}
      </p>
      {loaded && files.length === 0 && <p>Nothing is here.</p>}
      <ul className="plain-list">
        {files.map((file) => (
          <li key={file.key} className={styles.file} aria-label={file.title}>
            <div>
              <b>{file.title}</b>
              <small className="muted">
                A {NOUNS[file.deleted.shelf]}, deleted <SavedAt time={file.deleted.at} />
              </small>
              {file.game && <small className="muted">{file.game.progress}</small>}
              {file.run && <small className="muted">{file.run.headline}</small>}
            </div>
            <Button onClick={() => void restore(file)}>Bring back</Button>
            <Button onClick={() => setErasing([file])}>Erase…</Button>
          </li>
        ))}
      </ul>
      {files.length > 1 && <Button onClick={() => setErasing(files)}>Erase all…</Button>}
      {erasing && (
        <Modal title="Erase for good?" onClose={() => setErasing(null)}>
          <p>
            {erasing.length === 1 ? erasing[0]?.title : counted(erasing.length, 'file')} cannot be brought back
            afterwards.
          </p>
          <FinalButton primary onClick={eraseForGood}>
            Erase for good
          </FinalButton>
        </Modal>
      )}
    </Modal>
  );
}
