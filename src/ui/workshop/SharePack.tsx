import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { NOTE_LENGTH } from '../../engine/core/aims';
import { reasonFor } from '../../saves/badFile';
import type { BasePack } from '../../saves/packs/values';
import { packContentsOf } from '../../store/library/contents';
import { exportFile } from '../../store/library/exporting';
import type { PackStore } from '../../store/packs/packStore';
import { linkToPack } from '../../store/packs/sharing';
import { LinkBox } from '../bench/ShareDialogs';
import { Modal } from '../kit/Modal';
import styles from './share-pack.module.css';

const TOO_LONG = 'This pack has too much of its own to fit in a link. Export it as a file, which holds the note too.';

interface SharePackProps {
  store: PackStore;
  pack: BasePack;
  onClose: () => void;
}

export function SharePack({ store, pack, onClose }: SharePackProps): ReactNode {
  const [note, setNote] = useState(pack.note ?? '');
  const sent = useMemo(() => ({ ...pack, note: note.trim() || undefined }), [pack, note]);
  const [made, setMade] = useState({ link: '', fault: '' });
  useEffect(() => {
    let wanted = true;
    void linkToPack(store, sent)
      .then(
        (link) => ({ link: link ?? '', fault: link ? '' : TOO_LONG }),
        (error: unknown) => ({ link: '', fault: reasonFor(error) }),
      )
      .then((result) => wanted && setMade(result));
    return () => void (wanted = false);
  }, [store, sent]);
  return (
    <Modal title={`Share ${pack.name}`} onClose={onClose}>
      <p>The link opens this pack as it is now, with its maps, aims and your note. It replaces none of theirs.</p>
      <label className={styles.note}>
        <b>What to test</b>
        <textarea
          rows={3}
          autoFocus
          maxLength={NOTE_LENGTH}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      </label>
      {made.fault && (
        <p className="bad" role="alert">
          {made.fault}
        </p>
      )}
      <LinkBox key={made.link} link={made.link} onExport={() => exportFile(packContentsOf(store.game, sent))} />
    </Modal>
  );
}
