import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import styles from './splash.module.css';

/** A whole screen with one thing to say, framed in a side's colour. So is a `span` in its heading. */
export function Splash({ side, children }: { side?: Side; children: ReactNode }): ReactNode {
  return <main className={clsx(styles.splash, side !== undefined && `side-${side}`)}>{children}</main>;
}
