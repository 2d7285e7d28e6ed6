import { type ReactNode, useState } from 'react';
import { MOST_PROSE } from '../../../../engine/campaign/pack/terms';
import { notify } from '../../../../store/notice';
import { Button } from '../../../../ui/kit/Button';
import { Modal } from '../../../../ui/kit/Modal';
import { useKeys } from '../../../../ui/kit/useKeys';
import { useStory } from '../story';
import styles from './bar.module.css';

/** N19, N20. The players' own words, which go into the story. Unsaved ones are still there when the dialog is reopened. */
export function FreePlay(): ReactNode {
  const { give } = useStory();
  const [open, setOpen] = useState(false);
  const [words, setWords] = useState('');
  useKeys({ w: () => setOpen(true) });
  const text = words.trim();
  const add = (): void => {
    if (!text || text.length > MOST_PROSE)
      notify(text ? `That is over ${MOST_PROSE} characters. Add it in parts.` : 'Write something first.');
    else if (give([{ type: 'narrate', by: 'players', text }])) {
      setWords('');
      setOpen(false);
    }
  };
  return (
    <>
      <Button aria-keyshortcuts="w" title="Add your own words to the story (W)" onClick={() => setOpen(true)}>
        Write
      </Button>
      {open && (
        <Modal title="In your own words" className={styles.writing} onClose={() => setOpen(false)}>
          <textarea
            autoFocus
            rows={6}
            aria-label="What the pilots say or do"
            placeholder="What do the pilots say or do? It goes into the journal, and needs no roll."
            value={words}
            onChange={({ target }) => setWords(target.value)}
            onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && add()}
          />
          <Button primary onClick={add}>
            Add to the story
          </Button>
        </Modal>
      )}
    </>
  );
}
