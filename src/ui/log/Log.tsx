import { type KeyboardEvent, memo, type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { Pack } from '../../engine/ironsprue/pack/pack';
import { logOf, withNotes } from '../../games/ironsprue/words/log';
import { useNotes } from '../../store/notes';
import { usePlayback } from '../../store/playback';
import { useAfterPaint } from '../kit/afterPaint';
import { LogRow } from './LogRow';

const IN_SIGHT = 60;

/** Up and Down go from one line with dice to the next, starting from the latest. */
function stepThroughDice(event: KeyboardEvent): void {
  const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!way) return;
  const lines = [...event.currentTarget.querySelectorAll<HTMLElement>('[aria-expanded]')];
  const now = lines.findIndex((line) => line === event.target);
  const next = now < 0 ? lines.at(-1) : lines[now + way];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** The game so far, as far as the dice have landed. */
export const Log = memo(function Log({ pack }: { pack: Pack }): ReactNode {
  const { events, cursor } = usePlayback();
  const notes = useNotes();
  const all = useMemo(() => withNotes(logOf(pack, events), notes, events.length), [pack, events, notes]);
  // The lines out of sight are filled in after the first paint.
  const whole = useAfterPaint(true, false);
  const entries = all.filter(({ moment }) => moment <= cursor).slice(whole ? 0 : -IN_SIGHT);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => element.scrollTo({ top: element.scrollHeight }));
    observer.observe(element);
    return () => observer.disconnect();
  }, [entries.length]);
  return (
    <div
      ref={list}
      className="log"
      role="log"
      aria-label="Log"
      aria-live="off"
      tabIndex={0}
      data-scrolls
      onKeyDown={stepThroughDice}
    >
      <ol className="plain-list">
        {entries.map((entry) => (
          <LogRow key={entry.key} entry={entry} event={'at' in entry ? events[entry.at] : undefined} />
        ))}
      </ol>
    </div>
  );
});
