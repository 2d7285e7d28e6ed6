import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './prompt-box.module.css';
import type { Side } from '../../engine/core/sides';
import { useBots, useSeats } from '../../store/match/hooks';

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

/** Whose turn it is while no person is asked. It stays up while the dice land, so that it does not flicker. */
export function WaitingPrompt({ side, who, playing }: { side: Side; who: string; playing: boolean }): ReactNode {
  const { paused, failure } = useBots();
  const bot = useSeats()[side].kind === 'bot';
  const doing = playing ? 'is playing' : paused ? 'is paused' : failure === null ? 'is thinking…' : 'has stopped';
  // The results are being read out meanwhile, and need no interrupting.
  return (
    <PromptBox who={who} className={`side-${side}`} aria-hidden={playing}>
      <span>{bot ? `The bot ${doing}` : 'Playing it out…'}</span>
    </PromptBox>
  );
}
