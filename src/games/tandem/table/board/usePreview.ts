import { useMemo } from 'react';
import { useShift } from '../../../../ui/kit/useShift';
import type { Draft, Walk } from '../draft/draft';
import { attackAt, fixedStops, isWalking, reachOf, walkTo } from '../picking';
import { usePlanning } from '../planning';
import type { TableView } from '../tableView';
import { type Prospects, prospectsOf } from './prospects';
import { declaredReach, inspectedReach, type Reach } from './reach';

/** All that the board works out beyond the draft, from the plan and the pointer. */
export interface Preview {
  /** Of the unit that is inspected, or the character who is declaring. It takes the place of `moves`. */
  reach: Reach | null;
  moves: Pick<Reach, 'near' | 'far'> | null;
  /** The attack that a click would plan. */
  tried?: Draft;
  /** The route that a click would plan. */
  pointed?: Walk;
  /** The route that ends under the pointer, planned or not. */
  told?: Walk;
  /** At the end of that route, or of the planned one, or where the mech stands. */
  prospects?: Prospects;
}

export function usePreview(view: TableView): Preview {
  const { scene, draft, plan, decision } = view;
  const { hover, cursor, inspected } = usePlanning((planning) => planning);
  const shift = useShift();
  const walking = isWalking(view);
  const waypoints = useMemo(() => fixedStops(plan, shift), [plan, shift]);
  const planned = draft?.walk;

  const reach = useMemo(
    () => (inspected === null ? draft && declaredReach(draft) : inspectedReach(scene, scene.state.units[inspected])),
    [scene, draft, inspected],
  );
  const moves = useMemo(() => (walking ? reachOf(view, waypoints) : null), [walking, view, waypoints]);
  const tried = useMemo(
    () => (hover === null || cursor === 'used' || inspected !== null ? undefined : attackAt(view, hover)),
    [view, hover, cursor, inspected],
  );
  const pointed = useMemo(
    () =>
      walking && hover !== null && !tried && !planned?.stops.includes(hover)
        ? walkTo(view, [...waypoints, hover])
        : undefined,
    [walking, hover, tried, planned, view, waypoints],
  );
  const told = pointed ?? (hover === planned?.end ? planned : undefined);
  const from = told ?? planned;
  const weighing = decision?.kind === 'turn' && (told !== undefined || (plan.choice?.type ?? 'attack') === 'attack');
  const prospects = useMemo(
    () => (weighing ? prospectsOf(scene, plan, from) : undefined),
    [weighing, scene, plan, from],
  );
  return { reach, moves, tried, pointed, told, prospects };
}
