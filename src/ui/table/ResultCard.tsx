import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './result-card.module.css';

/** A card over the board, or alone on the page, for how a game ended. */
export function ResultCard({ className, ...props }: ComponentProps<'section'>): ReactNode {
  return <section className={clsx(styles.card, className)} data-result {...props} />;
}
