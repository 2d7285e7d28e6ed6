import type { ReactNode } from 'react';
import type { Chapter } from '../words/journal';
import styles from './contents.module.css';

interface ContentsProps {
  title: string;
  chapters: readonly Chapter[];
  open: Chapter | undefined;
  onTurn: (chapter: Chapter) => void;
}

export function Contents({ title, chapters, open, onTurn }: ContentsProps): ReactNode {
  return (
    <nav className={styles.contents} aria-label="Chapters">
      <h2>{title}</h2>
      <ol className="plain-list">
        {chapters.map((chapter) => (
          <li key={chapter.from}>
            <button type="button" aria-current={chapter === open || undefined} onClick={() => onTurn(chapter)}>
              <small>
                {chapter.kicker}
                {chapter.won !== null && ` · ${chapter.won ? 'won' : 'lost'}`}
              </small>{' '}
              <b>{chapter.title}</b>
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}
