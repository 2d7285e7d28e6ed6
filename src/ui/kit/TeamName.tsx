import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import clsx from 'clsx';
import styles from './team-name.module.css';

export const TEAM_COLOURS = ['var(--ember-paint)', 'var(--cobalt-paint)'] as const;

interface TeamNameProps {
  side: Side;
  className?: string;
  children: ReactNode;
}

/** Words in a side's colour, behind its shape: a disc or a square. */
export function TeamName({ side, className, children }: TeamNameProps): ReactNode {
  return (
    <span className={clsx(styles.name, side === 0 && styles.disc, `side-${side}`, className)} data-testid="team-name">
      <span className="clip">{children}</span>
    </span>
  );
}
