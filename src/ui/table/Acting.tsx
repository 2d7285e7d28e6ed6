import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import { TeamName } from '../kit/TeamName';
import styles from './acting.module.css';

interface ActingProps {
  side: Side;
  name: string;
  /** Follows the name where there is room. */
  aside?: string;
  /** It is the face of a button for inspecting `mech`. */
  picture: ReactNode;
  mech: string;
  onInspect: () => void;
  className?: string;
  /** A paragraph for each thing that is left to spend. */
  children: ReactNode;
}

/** The dock's first section, for who is acting. */
export function Acting({ side, name, aside, picture, mech, onInspect, className, children }: ActingProps): ReactNode {
  return (
    <section
      className={clsx(styles.active, `side-${side}`, className)}
      data-testid="active-mech"
      aria-label="Active mech"
    >
      <h3>
        <TeamName side={side}>
          {name}
          {aside && <span className={styles.aside}> · {aside}</span>}
        </TeamName>
      </h3>
      <button type="button" aria-label={`Inspect ${mech}`} onClick={onInspect}>
        {picture}
      </button>
      {children && (
        <div className={styles.budget} data-testid="budget">
          {children}
        </div>
      )}
    </section>
  );
}

/** In its place while nobody is. */
export function NobodyActing({ doing, className }: { doing?: string | false; className?: string }): ReactNode {
  return (
    <section className={clsx(styles.active, className)} data-testid="active-mech">
      {doing && <h3>{doing}</h3>}
    </section>
  );
}
