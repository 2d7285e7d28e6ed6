import type { ReactNode } from 'react';
import type { Square } from '../../../../engine/core/square';
import { unitAt } from '../../../../engine/tandem/board/ground';
import { unitName } from '../../words/names';
import { bearingText, groundFacts, standingText } from '../../words/places';
import { draftText } from '../draft/draftText';
import { attackAt, fixedStops, isWalking, walkTo } from '../picking';
import type { TableView } from '../tableView';
import { homeSquare } from './bearings';
import { shapeTags } from './shapes';
import { WalkFacts } from './WalkFacts';
import { sentences } from '../../../../ui/table/LiveRegions';
import { RouteFacts } from '../panel/RouteFacts';
import { prospectsOf } from './prospects';
import { costTag } from './Routes';

/** What a screen reader is told of the square that the cursor has come to. */
export function AtCursor({ view, square }: { view: TableView; square: Square }): ReactNode {
  const { scene, draft, plan } = view;
  const unit = unitAt(scene.state, square);
  const attack = attackAt(view, square);
  const walking = isWalking(view) && !attack;
  const walk = walking ? walkTo(view, [...fixedStops(plan, false), square]) : undefined;
  const shape = draft && plan.square === undefined ? shapeTags(draft) : [];
  const parts = [
    unit && `${unitName(scene.state, unit.id)}, ${standingText(scene.pack, unit)}`,
    attack && draftText(attack).replace(/\.$/, ''),
    ...groundFacts(scene, square),
    draft?.choices?.includes(square) && 'A yellow square',
    ...[...shape, ...(walk ? [costTag(walk)] : [])].map(({ text, detail }) => (detail ? `${text}, ${detail}` : text)),
    walking && !walk && !unit && 'Out of reach',
    bearingText(homeSquare(view), square),
  ];
  return (
    <>
      {sentences(parts)}
      {walk && <RouteFacts scene={scene} walk={walk} linked={false} />}
      {walk && <WalkFacts scene={scene} prospects={prospectsOf(scene, plan, walk)} />}
    </>
  );
}
