import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useMatchStore, useNotes } from '../../store/match/hooks';
import { beginNote } from '../../store/match/notes';
import { openReplay } from '../../store/matchScreens';
import { Button } from '../kit/Button';
import { Card } from '../kit/Card';
import styles from './feedback.module.css';
import { Section } from './Section';

/** The notes on one game, which runs over a `span` of the record's events. The `last` game also takes any after it. */
export function Notes({ span: [from, to], last }: { span: [number, number]; last: boolean }): ReactNode {
  const notes = useNotes().filter(({ at }) => (at > from || from === 0) && (at <= to || last));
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
          <Button onClick={() => beginNote(store, to)}>Add a note on the whole game</Button>
        </li>
      </ul>
    </Section>
  );
}
