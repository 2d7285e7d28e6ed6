import type { ReactNode } from 'react';
import { squareName } from '../../../engine/core/squareName';
import { isStanding } from '../../../engine/tandem/model/unit';
import { listed } from '../../../saves/words';
import { LiveRegions, sentences } from '../../../ui/table/LiveRegions';
import { SPEED_NAMES } from '../words/labels';
import { characterName, targetName, unitName } from '../words/names';
import { AtCursor } from './board/AtCursor';
import type { Draft } from './draft/draft';
import { draftText } from './draft/draftText';
import { warningOf } from './panel/presses';
import { usePlanning } from './planning';
import type { TableView } from './tableView';

function planText(view: TableView, draft: Draft): string {
  const {
    scene: { state },
    walk,
    aim,
    area,
    refusal,
    declarations = [],
    placing = [],
  } = draft;
  const under = state.units.filter((unit) => isStanding(unit) && area?.squares.includes(unit.square));
  return sentences([
    draftText(draft).replace(/\.$/, ''),
    ...declarations.map((each) => `${characterName(state, each)} ${SPEED_NAMES[each.speed]}`),
    ...placing.map(({ unit, square }) => `${unitName(state, unit)} on ${squareName(square)}`),
    walk && `To ${squareName(walk.end)}`,
    walk && walk.preview.watches.length > 0 && 'It sets off Overwatch',
    aim && `Against ${targetName(state, aim.target)}`,
    area && `On ${squareName(area.square)}, over ${listed(under.map(({ id }) => unitName(state, id))) || 'nobody'}`,
    warningOf(view, draft),
    !refusal && 'Enter confirms',
  ]);
}

/** Tells a screen reader what happens, what is under the cursor and what confirming would do. */
export function Announcer({ view }: { view: TableView }): ReactNode {
  const square = usePlanning(({ cursor, hover }) => (cursor === 'moved' ? hover : null));
  const { draft } = view;
  return (
    <LiveRegions>
      {square === null ? draft?.label && planText(view, draft) : <AtCursor view={view} square={square} />}
    </LiveRegions>
  );
}
