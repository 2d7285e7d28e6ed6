import { memo, type ReactNode, useCallback, useEffect, useMemo, useRef } from 'react';
import type { GameEvent } from '../../engine/ironsprue/model/events';
import type { Pack } from '../../engine/ironsprue/pack/pack';
import { type LogEntry, logOf, withNotes } from '../../games/ironsprue/words/log';
import { stepFrom, type Timeline } from '../../games/ironsprue/words/timeline';
import { useNotes } from '../../store/notes';
import { usePlayback } from '../../store/playback';
import { scrubTo } from '../../store/replay';
import { useAfterPaint } from '../kit/afterPaint';
import { LogRow } from '../log/LogRow';

/** The browser lays out only the pages in sight, so a scrub costs the same however long the match is. */
const PAGE = 16;

interface PageProps {
  entries: readonly LogEntry[];
  events: readonly GameEvent[];
  from: number;
  /** The place of the current entry, if it is on this page. */
  now: number | null;
  filled: boolean;
  onGo: (entry: LogEntry) => void;
}

const Page = memo(function Page({ entries, events, from, now, filled, onGo }: PageProps): ReactNode {
  return (
    <ol className={now === null ? 'log-page' : 'log-page current'} data-current={now !== null}>
      {filled &&
        entries
          .slice(from, from + PAGE)
          .map((entry, index) => (
            <LogRow
              key={entry.key}
              entry={entry}
              event={'at' in entry ? events[entry.at] : undefined}
              now={from + index === now}
              onGo={onGo}
            />
          ))}
    </ol>
  );
});

/** The whole match in sentences and notes, each a way to its moment. */
export function WholeLog({ pack, timeline }: { pack: Pack; timeline: Timeline }): ReactNode {
  const events = usePlayback((playback) => playback.events);
  // Under a scrub the log follows the board, so that a drag is not held up by lines that nobody could read.
  const cursor = useAfterPaint(usePlayback((playback) => playback.cursor));
  const notes = useNotes();
  const entries = useMemo(() => withNotes(logOf(pack, events), notes, events.length), [pack, events, notes]);
  const now = entries.findLastIndex(({ moment }) => moment <= cursor);
  const current = Math.floor(now / PAGE);
  // The pages out of sight are filled in after the first paint.
  const whole = useAfterPaint(true, false);
  const box = useRef<HTMLDivElement>(null);
  const clicked = useRef<number>(null);

  const go = useCallback(
    (entry: LogEntry) => {
      // An activation is shown as its player met it, so that playing on from there begins with it.
      const opens = 'weight' in entry && entry.weight === 'turn';
      scrubTo(opens ? stepFrom(timeline, entry.at, 'activation', 1) : entry.moment);
      clicked.current = usePlayback.getState().cursor;
    },
    [timeline],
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
    <div ref={box} className="log whole-log" role="log" aria-label="Log" aria-live="off">
      {Array.from({ length: Math.ceil(entries.length / PAGE) }, (_, page) => (
        <Page
          key={page}
          entries={entries}
          events={events}
          from={page * PAGE}
          now={page === current ? now : null}
          filled={whole || Math.abs(page - current) < 3}
          onGo={go}
        />
      ))}
    </div>
  );
}
