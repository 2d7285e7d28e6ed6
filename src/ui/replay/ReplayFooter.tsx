import type { ReactNode } from 'react';
import { useMatchStore } from '../../store/match/hooks';
import { beginNote } from '../../store/match/notes';
import { playOnFromHere } from '../../store/startMatch';
import { Button } from '../kit/Button';
import { Tip } from '../kit/Tip';
import styles from './replay-footer.module.css';

/** What can be done from the moment shown. A game's own offers come first. */
export function ReplayFooter({ children }: { children?: ReactNode }): ReactNode {
  const store = useMatchStore();
  return (
    <footer className={styles.footer}>
      {children}
      <Button aria-label="Pin a note" onClick={() => beginNote(store)}>
        Pin a note <kbd>N</kbd>
      </Button>
      <Tip text="Starts a branch from the last decision, with fresh dice. This game is kept as it is.">
        <Button onClick={() => playOnFromHere(store)}>Play on from here</Button>
      </Tip>
    </footer>
  );
}
