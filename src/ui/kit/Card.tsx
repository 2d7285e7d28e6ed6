import clsx from 'clsx';
import type { ComponentProps, HTMLAttributes, ReactNode } from 'react';
import styles from './card.module.css';

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'section' | 'div' | 'li' | 'fieldset';
  /** Its heading, and its name for a screen reader. */
  title?: string;
  /** Small print at its foot. */
  note?: string;
  /** With a hairline for a border. */
  quiet?: boolean;
}

export function Card({ as: Tag = 'section', title, note, quiet, className, children, ...props }: CardProps): ReactNode {
  return (
    <Tag className={clsx(styles.card, quiet && styles.quiet, className)} aria-label={title} {...props}>
      {title && <h3 className={styles.title}>{title}</h3>}
      {children}
      {note && <small className="muted">{note}</small>}
    </Tag>
  );
}

/** A card to choose. It has a ring while it is `aria-pressed`. */
export function CardButton({ className, ...props }: ComponentProps<'button'>): ReactNode {
  return <button type="button" className={clsx(styles.choice, className)} {...props} />;
}
