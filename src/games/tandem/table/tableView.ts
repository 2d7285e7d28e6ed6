import { useMemo } from 'react';
import { useStore } from 'zustand';
import { PLAYERS } from '../../../engine/tandem/model/state';
import type { GameEvent } from '../../../engine/tandem/model/events';
import type { UnitId } from '../../../engine/tandem/model/terms';
import type { Tandem } from '../../../engine/tandem/types';
import type { Tray } from '../../../saves/dice';
import { useAsked } from '../../../store/match/asked';
import { usePlaybackOf, useSeats, useStoreOf } from '../../../store/match/hooks';
import type { MatchStore } from '../../../store/match/matchStore';
import { tandem } from '../files/game';
import { trayOf } from '../words/tray';
import { isShape } from './draft/aiming';
import type { Draft } from './draft/draft';
import { draftOf } from './draft/draftOf';
import { type Plan, type Planner, usePlanner, usePlanning } from './planning';
import { type Seen, seenOf } from './seen';

/** All that the table shows. */
export interface TableView extends Seen {
  tray: Tray;
  /** The mech that the attack being played out is against. */
  struck: UnitId | undefined;
  plan: Plan;
  draft: Draft | null;
  store: MatchStore<Tandem>;
  planner: Planner;
}

function struckAt(events: readonly GameEvent[], cursor: number): UnitId | undefined {
  const latest = events.findLast(
    ({ type }, at) => at < cursor && ['attackBegan', 'decided', 'turnEnded'].includes(type),
  );
  return latest?.type === 'attackBegan' && latest.target.kind !== 'turret' ? latest.target.unit : undefined;
}

export function useTableView(): TableView {
  const store = useStoreOf(tandem);
  const planner = usePlanner();
  const asked = useAsked(tandem);
  const looking = useStore(planner.gmLooking);
  const gm = useSeats()[PLAYERS].kind === 'bot' ? 'alone' : looking ? 'looking' : 'away';
  const seen = useMemo(() => seenOf(asked, store.getState().match.state, gm), [asked, store, gm]);
  const { scene, decision } = seen;
  const { shown, events, cursor } = usePlaybackOf(tandem);
  const plan = usePlanning((planning) => planning.plan);
  // Only an unfixed shape follows the pointer, so other drafts are not made again as it moves.
  const hover = usePlanning(({ plan, hover }) => (isShape(plan.choice) && plan.square === undefined ? hover : null));
  const { pack } = scene;
  const tray = useMemo(() => trayOf({ pack, state: shown }, events, cursor), [pack, shown, events, cursor]);
  const struck = seen.playing ? struckAt(events, cursor) : undefined;
  const draft = useMemo(() => decision && draftOf(scene, decision, plan, hover), [scene, decision, plan, hover]);
  return useMemo(
    () => ({ ...seen, tray, struck, plan, draft, store, planner }),
    [seen, tray, struck, plan, draft, store, planner],
  );
}
