import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './legible.module.css';

/** Grows about its origin as the board shrinks, so that it can be read with the whole board in view. */
export function Legible({ className, children }: ComponentProps<'g'>): ReactNode {
  return <g className={clsx(styles.legible, className)}>{children}</g>;
}
