import { type ReactNode, useState } from 'react';
import { usePlayback } from '../../store/match/hooks';
import { useLogLines } from '../log/useLog';

/** Joins the parts that are there, for reading out. */
export const sentences = (parts: (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? `${part.replaceAll(' ·', ',')}. ` : [])).join('');

/** More than a whole round of bots says at once. */
const MOST_LINES = 150;

/**
 * Reads out the log's lines since the table was opened, each as its dice land, and `children` whenever they change.
 * Put it outside what is `aria-busy`, so that it is heard while the dice land.
 */
export function LiveRegions({ children }: { children: ReactNode }): ReactNode {
  const lines = useLogLines();
  const cursor = usePlayback((playback) => playback.cursor);
  const [since, setSince] = useState(cursor);
  if (cursor < since) setSince(cursor);
  const landed = lines.filter(({ at }) => at >= since && at < cursor).slice(-MOST_LINES);
  return (
    <div className="unseen-words">
      <div aria-live="polite" aria-relevant="additions" data-says="results">
        {landed.map(({ at, text }) => (
          <p key={at}>{text}</p>
        ))}
      </div>
      <div aria-live="polite" aria-atomic data-says="choice">
        {children}
      </div>
    </div>
  );
}
