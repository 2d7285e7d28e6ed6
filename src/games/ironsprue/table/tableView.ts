import { ironsprueRules } from '../../../engine/ironsprue/rules';
import { useMemo } from 'react';
import type { Decision } from '../../../engine/ironsprue/model/decisions';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { ironsprue } from '../files/game';
import { type Plan, type Planner, usePlanner, usePlanning } from './planning';
import { usePlaybackOf, useSeats, useStoreOf } from '../../../store/match/hooks';
import type { MatchStore } from '../../../store/match/matchStore';
import { isPlaying } from '../../../store/match/playback';
import type { Scene } from '../../../engine/ironsprue/scene';
import { type Tray, trayOf } from '../words/tray';
import { prospectOf } from '../../../engine/core/prospect';
import type { Draft } from './draft/draft';
import { draftOf } from './draft/draftOf';

/** All that the table shows. While dice are still landing there is no decision yet, and in a replay never. */
export interface TableView {
  scene: Scene;
  playing: boolean;
  tray: Tray;
  /** What a person is asked. */
  decision: Decision | null;
  /** What a bot is asked, for which the table offers nothing. */
  botDecision: Decision | null;
  /** Why nobody can be asked anything, in a match that is not over. */
  obstacle: string | null;
  plan: Plan;
  draft: Draft | null;
  store: MatchStore<Ironsprue>;
  planner: Planner;
}

export function useTableView(): TableView {
  const store = useStoreOf(ironsprue);
  const planner = usePlanner();
  const { pack } = store.getState().match;
  const playback = usePlaybackOf(ironsprue);
  const { shown, events, cursor } = playback;
  const playing = isPlaying(playback);
  const plan = usePlanning((planning) => planning.plan);
  // Only an unfixed cone follows the pointer, so other drafts are not made again as it moves.
  const hover = usePlanning((planning) =>
    planning.plan.action === 'overwatch' && !planning.plan.cone ? planning.hover : null,
  );
  const scene = useMemo(() => ({ pack, state: shown }), [pack, shown]);
  const tray = useMemo(() => trayOf(shown, events, cursor), [shown, events, cursor]);
  const prospect = useMemo(() => (playing ? null : prospectOf(ironsprueRules, scene)), [playing, scene]);
  const [pending, obstacle] = [prospect?.decision ?? null, prospect?.obstacle ?? null];
  const seats = useSeats();
  const [decision, botDecision] = pending && seats[pending.side].kind === 'bot' ? [null, pending] : [pending, null];
  const draft = useMemo(() => decision && draftOf(scene, decision, plan, hover), [scene, decision, plan, hover]);
  return useMemo(
    () => ({ scene, playing, tray, decision, botDecision, obstacle, plan, draft, store, planner }),
    [scene, playing, tray, decision, botDecision, obstacle, plan, draft, store, planner],
  );
}
