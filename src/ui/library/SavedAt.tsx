import type { ReactNode } from 'react';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function SavedAt({ time }: { time: number }): ReactNode {
  return <time className="muted">{WHEN.format(time)}</time>;
}
