import { addressOf, shownGameName } from '../../store/screen';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './app-bar.module.css';

interface AppBarProps {
  /** The screen's heading. */
  title?: string;
  /** What is open: a field for its name, and then its menu. */
  subject?: ReactNode;
  /** The buttons at the far end. */
  actions: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** The head of a screen. Its wordmark leads Home; a screen that needs the room sets `--wordmark-display: none`. */
export function AppBar({ title, subject, actions, className, children }: AppBarProps): ReactNode {
  return (
    <header className={clsx(styles.bar, className)}>
      <a className={styles.wordmark} href={addressOf('home')}>
        {shownGameName()}
      </a>
      {title && <h1 className={styles.title}>{title}</h1>}
      {subject && <div className={styles.subject}>{subject}</div>}
      {children}
      <nav className={styles.actions}>{actions}</nav>
    </header>
  );
}
