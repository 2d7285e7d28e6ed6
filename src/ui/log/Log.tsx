import clsx from 'clsx';
import { type ComponentProps, type KeyboardEvent, memo, type ReactNode, useEffect, useRef } from 'react';
import { usePlayback } from '../../store/match/hooks';
import { useAfterPaint } from '../kit/afterPaint';
import { LogRow } from './LogRow';
import { useLogEntries } from './useLog';
import styles from './log.module.css';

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

/** The log's scrolling box, which takes the room that is left in a panel. */
export function LogBox({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={clsx(styles.log, className)} role="log" aria-label="Log" aria-live="off" {...props} />;
}

/** The game so far, as far as the dice have landed. */
export const Log = memo(function Log({ className }: { className?: string }): ReactNode {
  const cursor = usePlayback((playback) => playback.cursor);
  const all = useLogEntries();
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
    <LogBox ref={list} className={className} tabIndex={0} data-scrolls onKeyDown={stepThroughDice}>
      <ol className="plain-list">
        {entries.map((entry) => (
          <LogRow key={entry.key} entry={entry} />
        ))}
      </ol>
    </LogBox>
  );
});
