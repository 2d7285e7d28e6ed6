import type { ReactNode } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { unitAt } from '../../../../engine/overcharge/board/space';
import type { Tag } from '../../../../ui/board/Tags';
import { sentences } from '../../../../ui/table/LiveRegions';
import { unitName } from '../../words/names';
import { bearingText, groundFacts, standingText } from '../../words/places';
import { actionAt, isMoving, moveAt } from '../picking';
import type { TableView } from '../tableView';
import { homeHex } from './bearings';
import { Dangers } from './PointerCard';
import { prospectsIn } from './prospects';
import { actionTags, costTag, endTags, openingTags, routeTags } from './tags';

/** What a screen reader is told of the hex that the cursor has come to: all that the board would draw for it. */
export function AtCursor({ view, hex }: { view: TableView; hex: Hex }): ReactNode {
  const { scene, draft } = view;
  const unit = unitAt(scene.state, hex);
  const tried = actionAt(view, hex);
  const weighing = isMoving(view) && !tried && !unit;
  const pointed = weighing ? moveAt(view, hex, false) : undefined;
  const prospects = pointed && prospectsIn(pointed.after);
  const shown = tried ?? pointed ?? (isMoving(view) ? undefined : draft);
  const spoken = ({ cell, text, detail }: Tag): string => {
    const there = unitAt(scene.state, cell);
    return [there && unitName(scene.state, there.id), text, detail].filter(Boolean).join(', ');
  };
  const tags = shown ? [costTag, routeTags, actionTags, endTags].flatMap((tagsOf) => tagsOf(shown)) : [];
  return (
    <>
      {sentences([
        unit && `${unitName(scene.state, unit.id)}, ${standingText(scene, unit)}`,
        ...[...groundFacts(scene, hex), tried?.refusal?.message ?? tried?.label].map((line) =>
          line?.replace(/\.$/, ''),
        ),
        draft?.choices?.includes(hex) && 'A marked hex',
        ...tags.map(spoken),
        ...openingTags(prospects?.openings ?? []).map((tag) => `Could then Fight ${spoken(tag)}`),
        weighing && !pointed && 'Out of reach',
        bearingText(homeHex(view), hex),
      ])}
      {prospects && <Dangers scene={scene} dangers={prospects.dangers} />}
    </>
  );
}
