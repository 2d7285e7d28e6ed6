import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import type { Side } from '../../engine/core/sides';
import { Modal } from '../kit/Modal';
import styles from './goal.module.css';

interface GoalProps {
  text: string;
  progress: string;
  met: boolean;
  /** The battle's name, over `children`. */
  title: string;
  children: ReactNode;
}

/** A battle's goal in the top bar. It opens the battle's story. */
export function Goal({ text, progress, met, title, children }: GoalProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={styles.goal} data-testid="goal" onClick={() => setOpen(true)}>
        <span className="clip">{text}</span> <b className={clsx('clip', met && 'good')}>{progress}</b>
      </button>
      {open && (
        <Modal title={title} onClose={() => setOpen(false)}>
          {children}
        </Modal>
      )}
    </>
  );
}

/** In its place in a duel: what scores, under who has the better of it. Left empty, it only keeps the room. */
export function Stakes({
  text,
  holder = null,
  children,
}: {
  text?: string;
  holder?: Side | null;
  children?: ReactNode;
}): ReactNode {
  return (
    <p className={clsx(styles.goal, styles.beacon)}>
      <span className="clip">{text}</span>
      <b className={clsx('clip', holder !== null && [styles.held, `side-${holder}`])}>{children}</b>
    </p>
  );
}
