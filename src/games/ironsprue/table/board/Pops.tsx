import type { ReactNode } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import type { GameEvent } from '../../../../engine/ironsprue/model/events';
import { isAlive, mechOf } from '../../../../engine/ironsprue/model/lookup';
import { BATTLE_ACTION_NAMES, CRITICAL_NAMES, PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { stressName } from '../../words/labels';
import { ironsprue } from '../../files/game';
import { usePlaybackOf } from '../../../../store/match/hooks';
import type { TableView } from '../tableView';
import { centreOf } from '../../board/layout';
import { clearPlace, shiftOf } from '../../board/spacing';
import { Line } from '../../../../ui/board/Lines';
import { Pop } from '../../../../ui/board/Pop';
import type { State } from '../../../../engine/ironsprue/model/state';

/** The word or two that an event puts over a mech. `struck` is the mech under fire. */
export function popOf(
  state: State,
  event: GameEvent,
  struck?: MechId,
): { mech?: MechId; text: string; loud?: boolean } | null {
  switch (event.type) {
    case 'hitRolled':
      return event.hit ? null : { mech: struck, text: 'Miss' };
    case 'locationRolled':
      return event.struck ? null : { mech: event.mech, text: 'Wall' };
    case 'partDamaged':
      return { mech: event.mech, text: `−${event.amount} ${PART_NAMES[event.part]}` };
    case 'partDestroyed':
      if (event.part === 'core') return { mech: event.mech, text: 'Destroyed', loud: true };
      return { mech: event.mech, text: `${PART_NAMES[event.part]} lost`, loud: true };
    case 'criticalSuffered':
      return { mech: event.mech, text: CRITICAL_NAMES[event.part], loud: true };
    case 'lockRolled':
      return { mech: event.target, text: event.locked ? 'Locked' : 'No Lock' };
    case 'stressRolled':
      return { mech: event.mech, text: stressName(mechOf(state, event.mech), event.result), loud: true };
    case 'strikeAnswered':
      return event.parriedWith && { mech: event.mech, text: 'Parried' };
    case 'grappleRolled':
      return { mech: event.target, text: event.won ? 'Held' : 'Breaks free', loud: event.won };
    case 'battleActionTaken':
      return { mech: event.mech, text: BATTLE_ACTION_NAMES[event.action] };
    case 'mechExited':
      return { mech: event.mech, text: 'Out', loud: true };
    default:
      return null;
  }
}

const RECENT = 5;

/** Over a mech, or else under it or beside it, so as to cover no other. */
function PopAt({ hex, taken, text, loud }: { hex: Hex; taken: Hex[]; text: string; loud?: boolean }): ReactNode {
  const { x, y } = centreOf(hex);
  const level = y + (shiftOf(hex, taken)?.y ?? 0);
  const place = clearPlace(
    [
      { x, y: level - 64 },
      { x, y: level + 66 },
      { x: x + 110, y },
      { x: x - 110, y },
    ],
    taken,
  );
  return (
    <g transform={`translate(${place.x - x})`}>
      <Pop cell={hex} lift={y - place.y} loud={loud}>
        {text}
      </Pop>
    </g>
  );
}

/** What the dice have just done, written over the mech that they did it to, and the line of the volley. */
export function Pops({ view: { scene, tray, playing } }: { view: TableView }): ReactNode {
  const { events, cursor } = usePlaybackOf(ironsprue);
  if (!playing) return null;
  const shown = events.slice(Math.max(0, cursor - 60), cursor);
  const volley = shown.findLast(
    ({ type }) => type === 'volleyBegan' || type === 'decided' || type === 'stepped' || type === 'attackEnded',
  );
  const latest = shown
    .slice(-RECENT)
    .map((event, index, recent) => ({
      pop: popOf(scene.state, event, tray.struck?.mech),
      at: cursor - recent.length + index,
    }))
    .findLast(({ pop }) => pop);
  const hexOf = (id: MechId): number => mechOf(scene.state, id).hex;
  return (
    <>
      {volley?.type === 'volleyBegan' && <Line from={hexOf(volley.mech)} to={hexOf(volley.target)} look="possible" />}
      {latest?.pop?.mech !== undefined && (
        <PopAt
          key={latest.at}
          {...latest.pop}
          hex={hexOf(latest.pop.mech)}
          taken={scene.state.mechs.filter(isAlive).map(({ hex }) => hex)}
        />
      )}
    </>
  );
}
