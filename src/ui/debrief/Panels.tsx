import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Card } from '../kit/Card';
import { NumberTable } from '../kit/NumberTable';
import { TeamName } from '../kit/TeamName';
import styles from './panels.module.css';

interface AbreastProps {
  as?: 'div' | 'ul' | 'ol';
  /** Two abreast, and not three. */
  halves?: boolean;
  children: ReactNode;
}

/** Panels side by side, where there is room. */
export function Abreast({ as: Tag = 'div', halves, children }: AbreastProps): ReactNode {
  return <Tag className={clsx(styles.abreast, halves && styles.halves, Tag !== 'div' && 'plain-list')}>{children}</Tag>;
}

export function Panel({ as = 'div', className, ...props }: ComponentProps<typeof Card>): ReactNode {
  return <Card as={as} className={clsx(styles.card, className)} {...props} />;
}

export function SmallTable({ className, ...props }: ComponentProps<typeof NumberTable>): ReactNode {
  return <NumberTable className={clsx(styles.table, className)} {...props} />;
}

export function BoldName(props: ComponentProps<typeof TeamName>): ReactNode {
  return <TeamName className={styles.name} {...props} />;
}

export function BigFigure({ children }: { children: ReactNode }): ReactNode {
  return <b className={styles.figure}>{children}</b>;
}
