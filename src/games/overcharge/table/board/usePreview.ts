import { useMemo } from 'react';
import { unitAt } from '../../../../engine/overcharge/board/space';
import { isPresent, type Unit } from '../../../../engine/overcharge/model/unit';
import { type Threat, threatOf, threatsTo } from '../../../../engine/overcharge/odds/threats';
import type { Scene } from '../../../../engine/overcharge/scene';
import { activeUnit, turnIn } from '../../../../engine/overcharge/turn/current';
import type { Tag } from '../../../../ui/board/Tags';
import { useShift } from '../../../../ui/kit/useShift';
import type { Draft } from '../draft/draft';
import { comesFirst } from '../draft/steps';
import { actionAt, isMoving, moveAt, reachOf } from '../picking';
import { usePlanning } from '../planning';
import type { TableView } from '../tableView';
import { type Band, bandsOf } from './bands';
import { type Prospects, prospectsIn } from './prospects';
import { dangerTags } from './tags';

/** All that the board works out beyond the draft, from the plan and the pointer. */
export interface Preview {
  /** The unit that is inspected. Its next turn takes the place of the bands. */
  studied?: { unit: Unit; threat: Threat; tags: Tag[] };
  bands?: Band[];
  /** The action, or else the move, that a click would plan. */
  tried?: Draft;
  pointed?: Draft;
  /** At the end of that move, or of the planned one, or where the unit stands. */
  prospects?: Prospects;
}

function study(scene: Scene, unit: Unit | undefined): Preview['studied'] {
  const threat = unit && threatOf(scene, unit);
  if (!threat) return undefined;
  const tags = scene.state.units
    .filter(isPresent)
    .flatMap((target) => dangerTags(target, threatsTo(scene, target, [unit])));
  return { unit, threat, tags };
}

function bandsIn(view: TableView, adding: boolean): Band[] {
  const { scene, plan, draft } = view;
  // Stand, Disengage and Overcharge come before the move, and change the AP left for it.
  const { ap } = turnIn(draft && comesFirst(plan.choice) ? draft.after : scene);
  const moved = comesFirst(plan.choice) ? (draft?.move?.preview.ap ?? 0) : 0;
  return bandsOf(activeUnit(scene), reachOf(view, adding), ap + moved);
}

export function usePreview(view: TableView): Preview {
  const { scene, draft, playing } = view;
  const { hover, cursor, inspected } = usePlanning((planning) => planning);
  const shift = useShift();
  const moving = isMoving(view);
  const at = cursor === 'used' || inspected !== null ? null : hover;

  const studied = useMemo(
    () =>
      playing && !view.store.getState().playback.replaying
        ? undefined
        : study(scene, scene.state.units[inspected ?? -1]),
    [scene, inspected, playing, view.store],
  );
  const bands = useMemo(() => (moving ? bandsIn(view, shift) : undefined), [moving, view, shift]);
  const tried = useMemo(() => (at === null ? undefined : actionAt(view, at)), [view, at]);
  const pointed = useMemo(() => {
    if (!moving || at === null || tried) return undefined;
    const there = unitAt(view.scene.state, at);
    const next = there && there.id !== view.draft?.unit ? undefined : moveAt(view, at, shift);
    return next?.move?.end === view.draft?.move?.end ? undefined : next;
  }, [moving, at, tried, view, shift]);
  const after = moving && !tried && !view.plan.ending ? (pointed ?? draft)?.after : undefined;
  const prospects = useMemo(() => after && prospectsIn(after), [after]);
  return { studied, bands, tried, pointed, prospects };
}
