import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Verdict } from '../../sim/verdict';
import styles from './tool-layout.module.css';
import card from './verdict-card.module.css';

interface ToolFindingsProps {
  /** Null until there is something to say. */
  verdict: Verdict | null;
  running: boolean;
  /** More for the verdict's card. */
  remarks?: ReactNode;
  /** Cards, one under another. */
  children?: ReactNode;
}

/** What a study has found, under its verdict. */
export const ToolFindings = ({ verdict, running, remarks, children }: ToolFindingsProps): ReactNode => (
  <div className={styles.found}>
    <section className={clsx(card.verdict, verdict?.clear && card.clear)} aria-label="Verdict">
      <div className={card.words}>
        <h2>
          {verdict?.headline ?? (running ? 'The first games are being played' : 'Too few games were played')}
          {verdict && running && <small>so far</small>}
        </h2>
        <p>{verdict?.detail}</p>
        {remarks}
      </div>
    </section>
    <div className={styles.cards}>{children}</div>
  </div>
);
