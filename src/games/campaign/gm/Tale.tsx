import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useNotes, usePlaybackOf } from '../../../store/match/hooks';
import { SceneDrawing } from '../art/SceneDrawing';
import { campaign } from '../files/game';
import { PassageView, Prose } from '../passage/PassageView';
import { useStory } from '../table/story';
import { isNote, journalOf } from '../words/journal';
import styles from './floor.module.css';

/** The mission so far, as the journal tells it, turned to its last lines. A `frontispiece` is a drawing to open with. */
export function Tale({ frontispiece }: { frontispiece?: string }): ReactNode {
  const { pack } = useStory().scene;
  const { events, cursor } = usePlaybackOf(campaign);
  const notes = useNotes();
  const chapter = useMemo(() => journalOf(pack, events.slice(0, cursor), notes).at(-1), [pack, events, cursor, notes]);
  const tale = useRef<HTMLDivElement>(null);
  useEffect(() => {
    tale.current?.scrollTo(0, tale.current.scrollHeight);
  }, [cursor]);
  return (
    <div ref={tale} className={styles.tale} role="region" aria-label="The story so far" tabIndex={0} data-scrolls>
      {frontispiece && <SceneDrawing className={styles.drawing} drawing={frontispiece} />}
      {chapter?.sections.map(({ title, drawing, prose, passages }, place) => (
        <div key={place} className={styles.section}>
          {drawing && <SceneDrawing className={styles.drawing} drawing={drawing} />}
          {title && <h3>{title}</h3>}
          <Prose texts={prose} />
          {passages.map((passage) => (
            <PassageView key={isNote(passage) ? passage.key : passage.at} passage={passage} />
          ))}
        </div>
      ))}
    </div>
  );
}
