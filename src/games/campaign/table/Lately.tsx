import clsx from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { usePlaybackOf } from '../../../store/match/hooks';
import { useLogLines } from '../../../ui/log/useLog';
import { campaign } from '../files/game';
import { PassageView } from '../passage/PassageView';
import { type Lately as Lines, briefly, latelyOf, type PageEvent } from '../words/lately';
import type { StoryLine } from '../words/log';
import { Blow } from './Blow';
import styles from './lately.module.css';
import { useStory } from './story';

export function useLately(page?: PageEvent): Lines {
  const lines = useLogLines() as StoryLine[];
  const { events, cursor } = usePlaybackOf(campaign);
  return useMemo(() => latelyOf(lines, events.slice(0, cursor), page), [lines, events, cursor, page]);
}

interface LatelyProps {
  lines: StoryLine[];
  label: string;
  /** It is brought into sight. */
  latest?: true;
  className?: string;
}

/** What has just happened, as the journal will tell it. */
export function Lately({ lines, label, latest, className }: LatelyProps): ReactNode {
  const { state } = useStory().scene;
  if (lines.length === 0) return null;
  return (
    <section className={clsx(styles.lately, className)} aria-label={label} data-latest={latest && 'told'}>
      {lines.map((line) => {
        const { event, at } = line;
        return event.type === 'harmed' || event.type === 'fateRolled' ? (
          <Blow key={at} line={line} event={event} />
        ) : (
          <PassageView
            key={at}
            passage={event.type === 'checkRolled' ? { ...line, text: briefly(state, event.attempt) } : line}
          />
        );
      })}
    </section>
  );
}
