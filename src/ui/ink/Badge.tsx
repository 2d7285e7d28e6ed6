import type { ReactNode } from 'react';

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
