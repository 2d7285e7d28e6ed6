import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useMatch, useStoreOf } from '../../../store/match/hooks';
import { beginNote } from '../../../store/match/notes';
import { scrubTo } from '../../../store/match/replay';
import { playOnFromHere } from '../../../store/startMatch';
import { Tip } from '../../../ui/kit/Tip';
import { Character } from '../art/Character';
import { SceneDrawing } from '../art/SceneDrawing';
import { campaign } from '../files/game';
import { isNote, type Section } from '../words/journal';
import { PassageView, Prose } from '../passage/PassageView';
import styles from './section.module.css';

export function SectionView({ section }: { section: Section }): ReactNode {
  const { from, to, title, drawing, character, prose, passages } = section;
  const store = useStoreOf(campaign);
  const isLast = useMatch(({ playback }) => from >= playback.events.length);
  const portrait = useStore(
    store,
    ({ match }) => match.pack.operations[0]?.characters.find(({ id }) => id === character)?.drawing,
  );
  const branch = (): void => {
    scrubTo(store, from);
    playOnFromHere(store);
  };
  return (
    <section className={styles.section}>
      {drawing && <SceneDrawing className={styles.drawing} drawing={drawing} />}
      {character && <Character className={styles.face} who={portrait ?? character} />}
      {title && <h3>{title}</h3>}
      <Prose texts={prose} />
      {passages.map((passage) => (
        <PassageView key={isNote(passage) ? passage.key : passage.at} passage={passage} />
      ))}
      <div className={styles.tools}>
        <button type="button" onClick={() => beginNote(store, to)}>
          Pin a note
        </button>
        {!isLast && (
          <Tip text="Starts a branch from the top of this passage, with fresh dice. This campaign is kept as it is.">
            <button type="button" onClick={branch}>
              Play on from here
            </button>
          </Tip>
        )}
      </div>
    </section>
  );
}
