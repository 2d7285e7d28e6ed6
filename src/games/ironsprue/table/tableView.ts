import { useMemo } from 'react';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { ironsprue } from '../files/game';
import { type Plan, type Planner, usePlanner, usePlanning } from './planning';
import { usePlaybackOf, useStoreOf } from '../../../store/match/hooks';
import type { MatchStore } from '../../../store/match/matchStore';
import { type Tray, trayOf } from '../words/tray';
import type { Draft } from './draft/draft';
import { draftOf } from './draft/draftOf';
import { type Asked, useAsked } from '../../../store/match/asked';
import { useBattleViews } from './battle/WithBattleViews';

/** All that the table shows. */
export interface TableView extends Asked<Ironsprue> {
  tray: Tray;
  plan: Plan;
  draft: Draft | null;
  store: MatchStore<Ironsprue>;
  planner: Planner;
  battle: ReturnType<typeof useBattleViews>;
}

export function useTableView(): TableView {
  const store = useStoreOf(ironsprue);
  const planner = usePlanner();
  const battle = useBattleViews();
  const asked = useAsked(ironsprue);
  const { scene, decision } = asked;
  const { shown, events, cursor } = usePlaybackOf(ironsprue);
  const plan = usePlanning((planning) => planning.plan);
  // Only an unfixed cone follows the pointer, so other drafts are not made again as it moves.
  const hover = usePlanning((planning) =>
    planning.plan.action === 'overwatch' && !planning.plan.cone ? planning.hover : null,
  );
  const tray = useMemo(() => trayOf(shown, events, cursor), [shown, events, cursor]);
  const draft = useMemo(() => decision && draftOf(scene, decision, plan, hover), [scene, decision, plan, hover]);
  return useMemo(
    () => ({ ...asked, tray, plan, draft, store, planner, battle }),
    [asked, tray, plan, draft, store, planner, battle],
  );
}
