import type { ReactNode } from 'react';
import styles from './badge.module.css';

/** A disc of colour, with a sign in line on it. */
export interface BadgeArt {
  fill: string;
  path: string;
}

/** A badge 17 across, about the origin. */
export function Badge({ fill, path }: BadgeArt): ReactNode {
  return (
    <>
      <circle r={8} fill={fill} stroke="var(--card)" />
      <path d={path} fill="none" stroke="var(--card)" strokeWidth={1.6} strokeLinecap="round" strokeLinejoin="round" />
    </>
  );
}

/** The same, to stand in a line of text. */
export function InlineBadge(art: BadgeArt): ReactNode {
  return (
    <svg className={styles.inline} viewBox="-8.5 -8.5 17 17" aria-hidden>
      <Badge {...art} />
    </svg>
  );
}
