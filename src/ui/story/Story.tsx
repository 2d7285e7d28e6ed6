import type { ReactNode } from 'react';
import styles from './story.module.css';

interface StoryProps {
  /** A small line over the title. */
  kicker: string;
  title: string;
  /** Stamped across the corner. */
  verdict?: { won: boolean; word: string };
  /** Paragraphs, with an empty line between them. */
  text?: string;
  children?: ReactNode;
}

/** A leaf of a campaign's file: what is asked of the players, or how it went. */
export function Story({ kicker, title, verdict, text = '', children }: StoryProps): ReactNode {
  return (
    <section className={styles.story} aria-label={title}>
      <header>
        <small className="kicker">{kicker}</small>
        <h2>{title}</h2>
        {verdict && (
          <b className={styles.stamp} data-won={verdict.won}>
            {verdict.word}
          </b>
        )}
      </header>
      {text
        .split(/\n\s*\n/)
        .filter((paragraph) => paragraph.trim() !== '')
        .map((paragraph, index) => (
          <p key={index} className={styles.prose}>
            {paragraph}
          </p>
        ))}
      {children}
    </section>
  );
}
