import { type ReactNode, useMemo, useState } from 'react';
import type { BasePack } from '../../../saves/packs/values';
import { firstFew } from '../../../saves/words';
import { hasValues, type Offer, otherChanges, takeValues } from '../../../store/lab/takeValues';
import type { PackEditor } from '../../../store/packs/packEditor';
import { chosenPack, usePack } from '../../../store/packs/packStore';
import { Button } from '../../kit/Button';
import { Remark } from '../../kit/Remark';
import styles from './settings.module.css';

const MOST_NAMED = 3;

interface Taking {
  has: (offers: readonly Offer[]) => boolean;
  /** `words` say what is then so. */
  take: (offers: readonly Offer[], words: string) => void;
  /** What was just taken, with Undo, and a warning if the pack is no longer the one that was played. */
  remarks: ReactNode;
}

/** Takes a study's values into the chosen pack. `varied` has a value for each setting that may be taken. */
export function useTaking(editor: PackEditor, played: BasePack, varied: readonly Offer[]): Taking {
  const pack = usePack(editor);
  const [taken, setTaken] = useState<{ pack: BasePack; words: string; undo: () => void } | null>(null);
  const others = useMemo(() => otherChanges(editor, played, pack, varied), [editor, played, pack, varied]);
  const remarks = (
    <>
      {others.length > 0 && (
        <Remark tone="note">
          {pack.name} differs from the pack that was played, so its figures may too:{' '}
          {firstFew(others, MOST_NAMED).join('; ')}.
        </Remark>
      )}
      <div role="status" className={styles.status}>
        {taken?.pack === pack && (
          <Remark tone="good" className={styles.taken}>
            {taken.words} in {pack.name}.
            <Button small onClick={taken.undo}>
              Undo
            </Button>
          </Remark>
        )}
      </div>
    </>
  );
  return {
    has: (offers) => hasValues(editor, pack, offers),
    take(offers, words) {
      const undo = takeValues(editor, offers);
      if (undo) setTaken({ pack: chosenPack(editor), words, undo });
    },
    remarks,
  };
}
