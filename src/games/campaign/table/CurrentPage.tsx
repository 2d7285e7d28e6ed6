import type { ReactNode } from 'react';
import { lazy } from '../../../ui/kit/lazy';
import { Unplayable } from '../../../ui/table/Unplayable';
import { CheckPage } from './check/CheckPage';
import { PushPage } from './check/PushPage';
import { RollingPage } from './check/RollingPage';
import { Approaches } from './scene/Approaches';
import { BriefingPage } from './scene/BriefingPage';
import { ScenePage } from './scene/ScenePage';
import { useStory } from './story';
import { useLingering } from './useLingering';

const LATE_PAGES = {
  preparation: lazy(() => import('../company/PreparationPage')),
  refit: lazy(() => import('../company/RefitPage')),
  reserves: lazy(() => import('../company/ReservesPage')),
  rest: lazy(() => import('../company/RestPage')),
  debrief: lazy(() => import('../company/DebriefPage')),
  downtime: lazy(() => import('../company/DowntimePage')),
  reward: lazy(() => import('../company/RewardPage')),
  gm: lazy(() => import('../gm/FloorPage')),
  muster: lazy(() => import('./muster/MusterPage')),
  battle: lazy(() => import('./muster/BattlePage')),
};
const WriteBriefing = lazy(() => import('../gm/BriefingPage'));
const EndingPage = lazy(() => import('./scene/EndingPage'));

/** The page for the decision at hand. */
export function CurrentPage(): ReactNode {
  const { scene, decision, playing, obstacle } = useStory();
  const { briefing, check } = scene.state;
  const lingering = useLingering();
  if (obstacle !== null) return <Unplayable obstacle={obstacle} fielded />;
  if (playing || lingering) return <RollingPage />;
  if (!decision) return <EndingPage />;
  switch (decision.kind) {
    case 'briefing':
      return briefing ? <BriefingPage briefing={briefing} /> : <WriteBriefing />;
    case 'scene':
      return (
        <ScenePage>
          <Approaches />
        </ScenePage>
      );
    case 'check':
      return check && <CheckPage check={check} />;
    case 'push':
      return check?.attempt && <PushPage check={check} attempt={check.attempt} />;
    default: {
      const LatePage = LATE_PAGES[decision.kind];
      return <LatePage />;
    }
  }
}
