import { type ReactNode, useEffect } from 'react';
import { NOTE_LENGTH } from '../../saves/save';
import { useMatch, useMatchStore } from '../../store/match/hooks';
import { closeNote, saveNote, typeNote, useNoteDraft } from '../../store/match/notes';
import { Button } from '../kit/Button';
import { Modal } from '../kit/Modal';
import styles from './note-dialog.module.css';

function NoteForm({ title, written, editing }: { title: string; written: string; editing: boolean }): ReactNode {
  const store = useMatchStore();
  const text = useNoteDraft() ?? written;
  const blank = text.trim() === '';
  return (
    <Modal title={editing ? 'Edit the note' : title} onClose={() => closeNote(store)}>
      <textarea
        className={styles.text}
        aria-label="Note"
        placeholder="What was fun, slow, unclear or unfair here?"
        autoFocus
        rows={4}
        maxLength={NOTE_LENGTH}
        value={text}
        onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
        onChange={({ target }) => typeNote(store, target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey) return;
          event.preventDefault();
          if (!blank) saveNote(store, text);
        }}
      />
      <div className="spread">
        {editing ? (
          <div className="row">
            <Button onClick={() => saveNote(store, '')}>Remove the note</Button>
            {text !== written && <Button onClick={() => typeNote(store, null)}>Undo the changes</Button>}
          </div>
        ) : (
          <small className="muted">Both players see it, and it travels in the save.</small>
        )}
        <Button primary disabled={blank} onClick={() => saveNote(store, text)}>
          Keep the note
        </Button>
      </div>
    </Modal>
  );
}

export function NoteDialog({ title = 'Pin a note to this moment' }: { title?: string }): ReactNode {
  const store = useMatchStore();
  const writing = useMatch((state) => state.writing);
  // A note belongs to the game on this screen, and must not follow its writer to another.
  useEffect(() => () => closeNote(store), [store]);
  return writing && <NoteForm title={title} written={writing.text} editing={writing.place !== null} />;
}
