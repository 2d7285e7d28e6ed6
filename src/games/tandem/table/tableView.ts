import { useMemo } from 'react';
import { useStore } from 'zustand';
import { GM, PLAYERS, type State } from '../../../engine/tandem/model/state';
import { isStanding, UNVEILED } from '../../../engine/tandem/model/unit';
import type { Tandem } from '../../../engine/tandem/types';
import { type Asked, useAsked } from '../../../store/match/asked';
import { usePlaybackOf, useSeats, useStoreOf } from '../../../store/match/hooks';
import type { MatchStore } from '../../../store/match/matchStore';
import { tandem } from '../files/game';
import { type Tray, trayOf } from '../words/tray';
import { isShape } from './draft/aiming';
import type { Draft } from './draft/draft';
import { draftOf } from './draft/draftOf';
import { type Plan, type Planner, usePlanner, usePlanning } from './planning';

/** All that the table shows. */
export interface TableView extends Asked<Tandem> {
  /** T18. The GM is to be asked, once the players have looked away. Until then there is no `decision`. */
  handingOver: boolean;
  /** The scene shows what the players may not see. */
  secret: boolean;
  tray: Tray;
  plan: Plan;
  draft: Draft | null;
  store: MatchStore<Tandem>;
  planner: Planner;
}

const hasSecrets = ({ units }: State): boolean =>
  units.some((unit) => isStanding(unit) && (unit.veil.block || unit.veil.secret));

/** Views hide whatever is veiled, so the GM's state has no veils. */
function gmState(state: State): State {
  const seen = tandem.rules.stateSeenBy(state, GM);
  return { ...seen, units: seen.units.map((unit) => ({ ...unit, veil: UNVEILED })) };
}

/** The question and the scene for whoever has the screen. A GM who plays against a bot has nobody to hide from. */
function useSeen(
  store: MatchStore<Tandem>,
  planner: Planner,
): Asked<Tandem> & Pick<TableView, 'handingOver' | 'secret'> {
  const asked = useAsked(tandem);
  const alone = useSeats()[PLAYERS].kind === 'bot';
  const looking = useStore(planner.gmLooking);
  return useMemo(() => {
    const { scene, decision } = asked;
    if (decision?.side !== GM || !hasSecrets(scene.state)) return { ...asked, handingOver: false, secret: false };
    if (!alone && !looking) return { ...asked, decision: null, handingOver: true, secret: false };
    const state = gmState(store.getState().match.state);
    return { ...asked, scene: { pack: scene.pack, state }, handingOver: false, secret: !alone };
  }, [asked, alone, looking, store]);
}

export function useTableView(): TableView {
  const store = useStoreOf(tandem);
  const planner = usePlanner();
  const seen = useSeen(store, planner);
  const { scene, decision } = seen;
  const { shown, events, cursor } = usePlaybackOf(tandem);
  const plan = usePlanning((planning) => planning.plan);
  // Only an unfixed shape follows the pointer, so other drafts are not made again as it moves.
  const hover = usePlanning(({ plan, hover }) => (isShape(plan.choice) && plan.square === undefined ? hover : null));
  const { pack } = scene;
  const tray = useMemo(() => trayOf({ pack, state: shown }, events, cursor), [pack, shown, events, cursor]);
  const draft = useMemo(() => decision && draftOf(scene, decision, plan, hover), [scene, decision, plan, hover]);
  return useMemo(() => ({ ...seen, tray, plan, draft, store, planner }), [seen, tray, plan, draft, store, planner]);
}
