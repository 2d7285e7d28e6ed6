import type { ReactNode } from 'react';
import { missionTitle } from '../../../engine/campaign/model/lookup';
import { useStory } from '../table/story';
import styles from './floor.module.css';
import { Tale } from './Tale';
import { Telling } from './TellPanel';

/** N25. The GM has the floor: the story so far, and at its foot the next lines, or else the `children`. */
export default function FloorPage({ children = <Telling /> }: { children?: ReactNode }): ReactNode {
  const { state } = useStory().scene;
  return (
    <section className={styles.floor} aria-label="The GM’s page">
      <header>
        <h2>{missionTitle(state)}</h2>
        {state.briefing && <i>{state.briefing.stakes}</i>}
      </header>
      <Tale frontispiece={state.briefing ? undefined : 'open-road'} />
      <div className={styles.next}>{children}</div>
    </section>
  );
}
