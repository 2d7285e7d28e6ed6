import type { ReactNode } from 'react';
import { isStanding } from '../../../../engine/tandem/model/unit';
import { type Tag, Tags } from '../../../../ui/board/Tags';
import { unitName } from '../../words/names';
import type { TableView } from '../tableView';
import { goalTags } from './goalTags';
import { aimTags, openingTags, triedTags } from './Lines';
import { routeTags } from './Routes';
import { handleOf, shapeTags } from './shapes';
import type { Preview } from './usePreview';
import styles from './plan-tags.module.css';

/** The goal's tags give way to those of a plan. */
function tagsOf({ scene, draft, playing }: TableView, { reach, pointed, prospects, tried }: Preview): Tag[] {
  const walk = pointed ?? draft?.walk;
  const placed = draft?.placing?.map(({ unit, square }): Tag => ({
    cell: square,
    text: unitName(scene.state, unit),
    look: unit === draft.unit ? 'plain' : 'quiet',
  }));
  const aimedAt = [tried?.aim?.at, pointed ? undefined : draft?.aim?.at];
  const planned = reach?.tags ?? [
    ...(tried ? triedTags(tried) : []),
    ...(draft && !pointed ? [...aimTags(draft), ...shapeTags(draft)] : []),
    ...(walk ? routeTags(scene, walk) : []),
    ...(prospects ? openingTags(prospects).filter(({ cell }) => !aimedAt.includes(cell)) : []),
    ...(placed ?? []),
  ];
  const goals = playing ? [] : goalTags(scene).filter((goal) => planned.every(({ cell }) => cell !== goal.cell));
  return [...planned, ...goals];
}

/** All the small print, kept clear of the mechs, the route and a shape's handles. It lets floating words go first. */
export function PlanTags({
  view,
  preview,
  afterWords,
}: {
  view: TableView;
  preview: Preview;
  afterWords: boolean;
}): ReactNode {
  const { scene, draft } = view;
  const clearOf = [
    ...[...scene.state.units.filter(isStanding), ...(draft?.placing ?? [])].map(({ square }) => square),
    ...((preview.pointed ?? draft?.walk)?.route ?? []),
    ...(draft?.area ? [draft.area.square, handleOf(draft) ?? draft.area.square] : []),
  ];
  return (
    <g className={afterWords && !view.playing ? styles.waiting : undefined}>
      <Tags tags={tagsOf(view, preview)} clearOf={clearOf} />
    </g>
  );
}
