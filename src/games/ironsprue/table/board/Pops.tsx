import type { ReactNode } from 'react';
import type { GameEvent } from '../../../../engine/ironsprue/model/events';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import { CRITICAL_NAMES, PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { STRESS_NAMES } from '../../words/labels';
import { ironsprue } from '../../files/game';
import { usePlaybackOf } from '../../../../store/match/hooks';
import type { TableView } from '../tableView';
import { Line } from '../../../../ui/board/Lines';
import { Pop } from '../../../../ui/board/Pop';

function popOf(event: GameEvent, struck?: MechId): { mech?: MechId; text: string; loud?: boolean } | null {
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
      return { mech: event.mech, text: STRESS_NAMES[event.result], loud: true };
    case 'strikeAnswered':
      return event.parriedWith && { mech: event.mech, text: 'Parried' };
    default:
      return null;
  }
}

const RECENT = 5;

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
    .map((event, index, recent) => ({ pop: popOf(event, tray.struck?.mech), at: cursor - recent.length + index }))
    .findLast(({ pop }) => pop);
  const hexOf = (id: MechId): number => mechOf(scene.state, id).hex;
  return (
    <>
      {volley?.type === 'volleyBegan' && <Line from={hexOf(volley.mech)} to={hexOf(volley.target)} look="possible" />}
      {latest?.pop?.mech !== undefined && (
        <Pop key={latest.at} cell={hexOf(latest.pop.mech)} lift={62} loud={latest.pop.loud}>
          {latest.pop.text}
        </Pop>
      )}
    </>
  );
}
