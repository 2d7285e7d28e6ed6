import { type ReactNode, useEffect, useRef, useState } from 'react';
import { NOTE_LENGTH } from '../../../engine/core/aims';
import { loadNotebook, useNotebook } from '../../../store/notebook/notebook';
import { writeNote } from '../../../store/notebook/storing';
import styles from './run-note.module.css';

/** A run's note, which is stored as it is typed. Give it the run's `id` as its key. */
export function RunNote({ id }: { id: string }): ReactNode {
  const stored = useNotebook(({ runs }) => runs?.find(({ key }) => key === id)?.run?.note);
  const [typed, setTyped] = useState<string | null>(null);
  /** What is typed but not yet handed over, while a write is under way. */
  const waiting = useRef<{ text: string } | null>(null);
  const isListed = stored !== undefined;
  useEffect(() => void (isListed || loadNotebook()), [isListed]);

  async function type(text: string): Promise<void> {
    setTyped(text);
    if (waiting.current) return void (waiting.current.text = text);
    const latest = (waiting.current = { text });
    for (let over = stored ?? ''; over !== latest.text;) {
      const sent = latest.text;
      over = await writeNote(id, sent, over);
      // Another tab's words have joined it.
      if (over !== sent) latest.text = over.replace(sent, () => latest.text);
    }
    waiting.current = null;
    setTyped(null);
  }
  return (
    <textarea
      className={styles.note}
      rows={Math.min(4, (typed ?? stored ?? '').split('\n').length)}
      aria-label="Note on this run"
      placeholder="Add a note"
      disabled={!isListed}
      maxLength={NOTE_LENGTH}
      value={typed ?? stored ?? ''}
      onChange={({ target }) => void type(target.value)}
    />
  );
}
