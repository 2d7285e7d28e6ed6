import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Note } from '../../../saves/save';
import { useMatchStore } from '../../../store/match/hooks';
import { beginNote } from '../../../store/match/notes';
import { openReplay } from '../../../store/matchScreens';
import styles from '../../../ui/debrief/feedback.module.css';
import { Section } from '../../../ui/debrief/Section';
import { Button } from '../../../ui/kit/Button';
import { Card } from '../../../ui/kit/Card';

/** `end` is the game's last moment, where a note on the whole of it goes. */
export function Notes({ notes, end }: { notes: readonly Note[]; end: number }): ReactNode {
  const store = useMatchStore();
  return (
    <Section title="Notes" hint="One can be pinned to any moment in the replay.">
      <ul className={clsx(styles.notes, 'plain-list')}>
        {notes
          .toSorted((a, b) => a.at - b.at)
          .map(({ at, text }, index) => (
            <Card as="li" key={index} className={styles.note}>
              <p>{text}</p>
              <Button onClick={() => openReplay(at)}>Go to its moment</Button>
            </Card>
          ))}
        <li>
          <Button onClick={() => beginNote(store, end)}>Add a note on the whole game</Button>
        </li>
      </ul>
    </Section>
  );
}
