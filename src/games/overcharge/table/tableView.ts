import { useMemo } from 'react';
import type { UnitId } from '../../../engine/overcharge/model/terms';
import type { Overcharge } from '../../../engine/overcharge/types';
import type { Tray } from '../../../saves/dice';
import { type Asked, useAsked } from '../../../store/match/asked';
import { usePlaybackOf, useStoreOf } from '../../../store/match/hooks';
import type { MatchStore } from '../../../store/match/matchStore';
import { overcharge } from '../files/game';
import { trayOf } from '../words/tray';
import { takesHex } from './draft/aiming';
import type { Draft } from './draft/draft';
import { draftOf } from './draft/draftOf';
import { type Plan, type Planner, usePlanner, usePlanning } from './planning';

/** All that the table shows. */
export interface TableView extends Asked<Overcharge> {
  tray: Tray;
  /** The first target of the attack that is being played out. */
  struck: UnitId | undefined;
  plan: Plan;
  draft: Draft | null;
  store: MatchStore<Overcharge>;
  planner: Planner;
}

/** The part of that which no plan changes. */
export type SteadyView = Pick<TableView, 'scene' | 'decision' | 'store' | 'planner'>;

export function useTableView(): TableView {
  const [store, planner, asked] = [useStoreOf(overcharge), usePlanner(), useAsked(overcharge)];
  const { scene, decision, playing } = asked;
  const { events, cursor } = usePlaybackOf(overcharge);
  const plan = usePlanning((planning) => planning.plan);
  // Only what is aimed at a hex follows the pointer, so other drafts are not made again as it moves.
  const follows = takesHex(scene, plan.choice) && (plan.hex ?? plan.target) === undefined;
  const hover = usePlanning((planning) => (follows ? planning.hover : null));
  const tray = useMemo(() => trayOf(scene, events, cursor), [scene, events, cursor]);
  const draft = useMemo(() => decision && draftOf(scene, decision, plan, hover), [scene, decision, plan, hover]);
  const latest = playing
    ? events.findLast(
        ({ type }, at) => at < cursor && (type === 'attackBegan' || type === 'decided' || type === 'turnEnded'),
      )
    : undefined;
  const struck = latest?.type === 'attackBegan' ? latest.targets[0] : undefined;
  return useMemo(
    () => ({ ...asked, tray, struck, plan, draft, store, planner }),
    [asked, tray, struck, plan, draft, store, planner],
  );
}
