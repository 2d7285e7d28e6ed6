import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../kit/Button';
import { useInput } from '../../kit/input';
import { useKeys } from '../../kit/useKeys';
import styles from './board-pane.module.css';

interface BoardPaneProps {
  /** What is pointed at, or else a hint. */
  readout: string;
  className?: string;
  children: ReactNode;
}

/** A board in the workshop, with a line of text over it. */
export function BoardPane({ readout, className, children }: BoardPaneProps): ReactNode {
  const keyed = useInput((input) => input === 'keys');
  return (
    <div className={clsx(styles.board, className)}>
      {children}
      <p className={styles.readout} aria-live={keyed ? 'polite' : 'off'}>
        {readout}
      </p>
    </div>
  );
}

export function WholeBoardButton({ onWhole }: { onWhole: () => void }): ReactNode {
  useKeys({ z: onWhole });
  return (
    <Button onClick={onWhole}>
      Whole board <kbd>Z</kbd>
    </Button>
  );
}

export function SidePanel({ className, ...props }: ComponentProps<'aside'>): ReactNode {
  return <aside className={clsx(styles.panel, className)} {...props} />;
}
