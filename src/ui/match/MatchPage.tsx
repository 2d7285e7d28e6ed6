import clsx from 'clsx';
import type { HTMLAttributes, ReactNode } from 'react';
import styles from './match-page.module.css';

interface MatchPageProps extends HTMLAttributes<HTMLElement> {
  as?: 'main' | 'form';
  /** The heading, and what stands across from it. */
  header: ReactNode;
  /** It stays in view, and ends with the button that leads on. */
  footer: ReactNode;
}

/** A page on the way to the table: New match, a secret pick, or the reveal. */
export function MatchPage(props: MatchPageProps): ReactNode {
  const { as: Tag = 'main', header, footer, className, children, ...rest } = props;
  return (
    <Tag className={clsx(styles.page, className)} {...rest}>
      <header className="spread">{header}</header>
      {children}
      <footer>{footer}</footer>
    </Tag>
  );
}
