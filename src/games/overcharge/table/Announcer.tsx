import type { ReactNode } from 'react';
import { listed } from '../../../saves/words';
import { LiveRegions, sentences } from '../../../ui/table/LiveRegions';
import { hexName, unitName } from '../words/names';
import { AtCursor } from './board/AtCursor';
import type { Draft } from './draft/draft';
import { draftText, warningOf } from './draft/draftText';
import { usePlanning } from './planning';
import type { TableView } from './tableView';

function planText(draft: Draft): string {
  const { scene, after, move, aim, attack, area, placing = [], refusal } = draft;
  const name = (id: number): string => unitName(scene.state, id);
  const turn = after !== scene || move ? after.state.battle?.turn : null;
  return sentences([
    draftText(draft).replace(/\.$/, ''),
    ...placing.map(({ id, hex }) => `${name(id)} on ${hexName(hex)}`),
    move && `To ${hexName(move.end)}${move.altitude > 0 ? `, at altitude ${move.altitude}` : ''}`,
    aim && (aim.unit === undefined ? `At ${hexName(aim.at)}` : `On ${name(aim.unit)}`),
    area && attack && `It takes in ${listed(attack.odds.map(({ unit }) => name(unit))) || 'nobody'}`,
    turn ? `It leaves ${turn.ap} AP` : false,
    warningOf(draft),
    !refusal && 'Enter confirms',
  ]);
}

/** Tells a screen reader what happens, what is under the cursor and what confirming would do. */
export function Announcer({ view }: { view: TableView }): ReactNode {
  const hex = usePlanning(({ cursor, hover }) => (cursor === 'moved' ? hover : null));
  const said = view.draft?.label && planText(view.draft);
  return <LiveRegions>{hex === null ? said : <AtCursor view={view} hex={hex} />}</LiveRegions>;
}
