import { memo, type ReactNode, useCallback, useEffect, useRef } from 'react';
import { stepFrom } from '../../saves/timeline';
import { useMatchStore, usePlayback } from '../../store/match/hooks';
import { scrubTo, useTimeline } from '../../store/match/replay';
import { useAfterPaint } from '../kit/afterPaint';
import { LogRow } from '../log/LogRow';
import type { LogEntry } from '../../saves/log';
import { LogBox } from '../log/Log';
import { useLogEntries } from '../log/useLog';
import styles from './whole-log.module.css';

/** The browser lays out only the pages in sight, so a scrub costs the same however long the match is. */
const PAGE = 16;

interface PageProps {
  entries: readonly LogEntry[];
  from: number;
  /** The place of the current entry, if it is on this page. */
  now: number | null;
  filled: boolean;
  onGo: (entry: LogEntry) => void;
}

const Page = memo(function Page({ entries, from, now, filled, onGo }: PageProps): ReactNode {
  return (
    <ol className={styles.page} data-current={now !== null}>
      {filled &&
        entries
          .slice(from, from + PAGE)
          .map((entry, index) => <LogRow key={entry.key} entry={entry} now={from + index === now} onGo={onGo} />)}
    </ol>
  );
});

/** The whole match in sentences and notes, each a way to its moment. */
export function WholeLog(): ReactNode {
  const timeline = useTimeline();
  const store = useMatchStore();
  // Under a scrub the log follows the board, so that a drag is not held up by lines that nobody could read.
  const cursor = useAfterPaint(usePlayback((playback) => playback.cursor));
  const entries = useLogEntries();
  const now = entries.findLastIndex(({ moment }) => moment <= cursor);
  const current = Math.floor(now / PAGE);
  // The pages out of sight are filled in after the first paint.
  const whole = useAfterPaint(true, false);
  const box = useRef<HTMLDivElement>(null);
  const clicked = useRef<number>(null);

  const go = useCallback(
    (entry: LogEntry) => {
      // A turn is shown as its player met it, so that playing on from there begins with it.
      const opens = 'weight' in entry && entry.weight === 'turn';
      scrubTo(store, opens ? stepFrom(timeline, entry.at, 'turn', 1) : entry.moment);
      clicked.current = store.getState().playback.cursor;
    },
    [store, timeline],
  );

  useEffect(() => {
    // A line that was just clicked stays under the pointer.
    if (clicked.current === cursor) return undefined;
    clicked.current = null;
    const centre = (): void => {
      const [log, row] = [box.current, box.current?.querySelector('[data-current=true] > [aria-current]')];
      if (log && row)
        log.scrollTop += row.getBoundingClientRect().y - log.getBoundingClientRect().y - log.clientHeight / 2;
    };
    centre();
    // Pages that come into sight take their true height, which moves the line.
    let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(centre)));
    return () => cancelAnimationFrame(frame);
  }, [cursor, now, whole]);

  return (
    <LogBox ref={box} className={styles.log}>
      {Array.from({ length: Math.ceil(entries.length / PAGE) }, (_, page) => (
        <Page
          key={page}
          entries={entries}
          from={page * PAGE}
          now={page === current ? now : null}
          filled={whole || Math.abs(page - current) < 3}
          onGo={go}
        />
      ))}
    </LogBox>
  );
}
