import clsx from 'clsx';
import { memo, type PointerEvent, type ReactNode } from 'react';
import { hintLine } from '../../saves/log';
import type { Timeline, TimelineSpan } from '../../saves/timeline';
import { useHints, useMatchStore, useNotes, usePlayback } from '../../store/match/hooks';
import { scrubTo, useTimeline } from '../../store/match/replay';
import { markClass } from './markClass';
import styles from './scrubber.module.css';

const shareOf = ({ first, last }: Timeline, at: number): number =>
  Math.max(0, Math.min(1, (at - first) / Math.max(1, last - first)));
const percentOf = (timeline: Timeline, at: number): string => `${100 * shareOf(timeline, at)}%`;

const spanText = ({ names }: Timeline, { game, round }: TimelineSpan): string =>
  `${names.game} ${game + 1}, ${round ? `round ${round}` : 'deployment'}`;

const noteTip = (text: string): string => `Note: ${text.slice(0, 200)}`;

/** Losses stand above the track, and scoring, notes and hints hang below it. */
const Marks = memo(function Marks({ timeline }: { timeline: Timeline }): ReactNode {
  const store = useMatchStore();
  const notes = useNotes().map(({ at, text }) => ({ at, kind: 'note', side: null, text: noteTip(text) }) as const);
  const hints = (useHints() ?? []).map((hint) => ({ ...hint, kind: 'note', text: hintLine(hint) }) as const);
  const games = timeline.spans.filter(({ game }, index, spans) => game !== spans[index - 1]?.game);
  return (
    <>
      {games.length > 1 &&
        games.map(({ at, game }) => (
          <b key={at} className={styles.game} style={{ left: percentOf(timeline, at) }}>
            {timeline.names.game} {game + 1}
          </b>
        ))}
      {[...timeline.marks, ...notes, ...hints].map(({ at, kind, side, text }, index) => (
        <button
          key={index}
          type="button"
          className={clsx(styles.mark, markClass(kind), side !== null && `side-${side}`)}
          style={{ left: percentOf(timeline, at) }}
          data-mark={kind}
          tabIndex={-1}
          title={text}
          aria-label={`Go to: ${text}`}
          onClick={() => scrubTo(store, at)}
        />
      ))}
    </>
  );
});

const Rounds = memo(function Rounds({ timeline }: { timeline: Timeline }): ReactNode {
  const oneGame = timeline.spans.every(({ game }) => game === 0);
  return timeline.spans.map((span, index) => {
    const share = shareOf(timeline, timeline.spans[index + 1]?.at ?? timeline.last) - shareOf(timeline, span.at);
    return (
      <span
        key={span.at}
        className={clsx(styles.round, span.round === 0 && styles.opening)}
        style={{ left: percentOf(timeline, span.at), width: `${100 * share}%` }}
        title={spanText(timeline, span)}
      >
        {span.round > 0 && oneGame && <span>Round </span>}
        {span.round > 0 && span.round}
      </span>
    );
  });
});

/** The match from end to end. The arrow keys that a slider should have are the transport's. */
export function Scrubber(): ReactNode {
  const timeline = useTimeline();
  const store = useMatchStore();
  const cursor = usePlayback((playback) => playback.cursor);
  const { first, last, spans } = timeline;
  const span = spans.findLast(({ at }) => at <= cursor);
  const follow = ({ clientX, currentTarget }: PointerEvent): void => {
    const { x, width } = currentTarget.getBoundingClientRect();
    scrubTo(store, first + ((clientX - x) / width) * (last - first));
  };
  return (
    <div className={styles.timeline}>
      <div className={styles.lanes}>
        <div
          className={styles.track}
          role="slider"
          tabIndex={0}
          aria-label="Timeline"
          aria-valuemin={first}
          aria-valuemax={last}
          aria-valuenow={cursor}
          aria-valuetext={span && spanText(timeline, span)}
          onPointerDown={(event) => {
            if (event.button !== 0) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            follow(event);
          }}
          onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && follow(event)}
        >
          <i className={styles.past} style={{ width: percentOf(timeline, cursor) }} />
          <Rounds timeline={timeline} />
          <i className={styles.thumb} style={{ left: percentOf(timeline, cursor) }} />
        </div>
        <Marks timeline={timeline} />
      </div>
    </div>
  );
}
