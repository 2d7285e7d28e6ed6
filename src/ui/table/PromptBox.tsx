import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './prompt-box.module.css';

interface PromptBoxProps extends ComponentProps<'p'> {
  who: string;
  /** Ringed, for a question that comes out of turn. */
  urgent?: boolean;
}

/** Whose choice it is and what it is about, in the corner of the board. Put the words in a `span`. */
export function PromptBox({ who, urgent, className, children, ...props }: PromptBoxProps): ReactNode {
  return (
    <p className={clsx(styles.prompt, urgent && styles.urgent, className)} data-testid="prompt" {...props}>
      <b>
        <span className="clip">{who}</span>
      </b>
      {children}
    </p>
  );
}

/** Reads out each new prompt, and keeps its room on a phone while there is none. */
export function Prompts(props: ComponentProps<'div'>): ReactNode {
  return <div className={styles.prompts} aria-live="polite" aria-atomic {...props} />;
}
