import clsx from 'clsx';
import type { ReactNode } from 'react';
import { usePlayback } from '../../store/match/hooks';
import { isPlaying } from '../../store/match/playback';
import type { Cell } from '../board/geometry';
import { Pop } from '../board/Pop';
import styles from './floating-words.module.css';

/** How many events back the words of a still picture may be from. */
export const RECENT = 4;
const LINES = 3;

/** What goes up over a cell as event number `at` is shown. */
export interface Said {
  at: number;
  cell: Cell;
  text: string;
  tone?: 'loud' | 'good';
}

interface FloatingWordsProps {
  /** Those that have just been played. */
  live: readonly Said[];
  /** Those of the events from `from` up to `to`. */
  between: (from: number, to: number) => Said[];
}

/** The words float away. In a paused replay, or with reduced motion, the latest stand still instead. */
export function FloatingWords({ live, between }: FloatingWordsProps): ReactNode {
  const playback = usePlayback((all) => all);
  const { cursor, settled } = playback;
  const latest = isPlaying(playback) ? between(cursor - RECENT, cursor).at(-1) : undefined;
  return (
    <g className={styles.words}>
      {[...(latest && latest.at < settled ? [latest] : []), ...live].map(({ at, cell, text, tone }) => {
        // Words that go up together, over one cell, take a line each.
        const line = between(at - 2, at).filter((other) => other.cell === cell).length % LINES;
        const look = clsx(
          tone === 'good' && styles.helpful,
          at >= settled && styles.floating,
          at === latest?.at && styles.latest,
        );
        return (
          <Pop key={at} cell={cell} lift={30 - 26 * line} loud={tone === 'loud'} className={look}>
            {text}
          </Pop>
        );
      })}
    </g>
  );
}
