import type { CSSProperties, ReactNode } from 'react';
import { hasGm } from '../../../engine/campaign/model/lookup';
import { useTimeScale } from '../../../store/match/hooks';
import { lazy } from '../../../ui/kit/lazy';
import { useHurry } from '../../../ui/tray/useHurry';
import { Announcer } from './Announcer';
import { TopBar } from './bar/TopBar';
import { CurrentPage } from './CurrentPage';
import styles from './table.module.css';
import { Rail } from './rail/Rail';
import { useStorySounds } from './sounds';
import { useStory } from './story';
import { useFollowing } from './useFollowing';

const Toolbar = lazy(() => import('../gm/Toolbar'));

/** `coach` is a lesson's card, which stands under the page. */
export function Table({ coach }: { coach?: ReactNode }): ReactNode {
  const { scene, decision, playing } = useStory();
  const { state } = scene;
  useHurry();
  useStorySounds();
  const desk = useFollowing();
  return (
    <>
      <Announcer />
      <main
        className={styles.table}
        style={{ '--turn': useTimeScale() } as CSSProperties}
        aria-busy={playing}
        data-decisions={state.decisions}
        data-asking={decision?.kind}
      >
        <h1 className="unseen-words">The story of {state.company}</h1>
        <TopBar />
        <div ref={desk} className={styles.desk} tabIndex={-1} data-home>
          <CurrentPage />
        </div>
        <div className={styles.under}>
          {coach}
          {hasGm(state) && !state.ending && <Toolbar />}
        </div>
        <Rail />
      </main>
    </>
  );
}
