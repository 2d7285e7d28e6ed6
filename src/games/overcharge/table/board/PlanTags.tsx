import type { ReactNode } from 'react';
import { footprintAt, footprintOf } from '../../../../engine/overcharge/board/footprint';
import { isPresent } from '../../../../engine/overcharge/model/unit';
import { counted } from '../../../../saves/words';
import { type Tag, Tags } from '../../../../ui/board/Tags';
import { useInput } from '../../../../ui/kit/input';
import { unitName } from '../../words/names';
import type { TableView } from '../tableView';
import { handleOf } from './dragging';
import { goalTags } from './goalTags';
import { actionTags, costTag, crownOf, endTags, openingTags, routeTags } from './tags';
import { ghostsOf } from './Tokens';
import type { Preview } from './usePreview';

/** What the pointer would plan is told in place of what is planned, but a planned action stays while a move is weighed. */
function plannedTags({ scene, draft }: TableView, { tried, pointed, prospects }: Preview): Tag[] {
  if (!draft) return [];
  if (draft.placing)
    return draft.placing.map((unit) => ({
      cell: crownOf(unit),
      text: unitName(scene.state, unit.id),
      look: unit.id === draft.unit ? 'plain' : 'quiet',
    }));
  const [acting, moving] = [tried ?? draft, tried ?? pointed ?? draft];
  const told = [...actionTags(acting), ...endTags(moving), ...routeTags(moving), ...costTag(moving)];
  const openings = acting.aim || !prospects ? [] : openingTags(prospects.openings);
  return [...told, ...openings.filter((opening) => told.every(({ cell }) => cell !== opening.cell))];
}

/** A card would cover too much of a phone's board, so there a tag says who could Fight the unit where its move ends. */
function exposureTags({ draft }: TableView, { prospects, studied }: Preview): Tag[] {
  if (!draft?.move || draft.aim || !prospects || studied) return [];
  const { length } = prospects.dangers;
  const text = length > 0 ? `In reach of ${counted(length, 'enemy', 'enemies')}` : 'Out of reach';
  return [{ cell: draft.move.end, text, look: length > 0 ? 'bad' : 'quiet' }];
}

/** All the small print, kept clear of the units, the route and an area's handles. A goal's gives way to a plan's. */
export function PlanTags({ view, preview }: { view: TableView; preview: Preview }): ReactNode {
  const { scene, draft, playing } = view;
  const touching = useInput((input) => input === 'touch');
  const planned = preview.studied?.tags ?? plannedTags(view, preview);
  const goals = playing ? [] : goalTags(scene).filter((goal) => planned.every(({ cell }) => cell !== goal.cell));
  const shown = preview.tried ?? draft;
  const clearOf = [
    ...scene.state.units.filter(isPresent).flatMap(footprintOf),
    ...ghostsOf(view).flatMap(({ unit, hex }) => footprintAt(unit, hex)),
    ...((preview.pointed ?? shown)?.move?.route ?? []),
    ...(shown?.attack?.odds.flatMap(({ knocks }) => knocks[0]?.route ?? []) ?? []),
    ...(draft?.area ? [draft.area.hex, handleOf(draft) ?? draft.area.hex] : []),
  ];
  return <Tags tags={[...planned, ...(touching ? exposureTags(view, preview) : []), ...goals]} clearOf={clearOf} />;
}
