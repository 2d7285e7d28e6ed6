import type { GameEvent } from '../../../engine/tandem/model/events';
import type { Scene } from '../../../engine/tandem/scene';
import type { DiceKey, DiceRow, Tray } from '../../../saves/dice';
import { rowsOf } from './trayRows';

/** Names the columns of an attack's row. */
export const TRAY_LEGEND: readonly DiceKey[] = [
  { role: 'signal', label: 'mishap' },
  { role: 'hit', label: 'check' },
  { role: 'damage', label: 'damage' },
];

type EventTypes = ReadonlySet<GameEvent['type']>;

/** Each begins a new group of rolls. All the Overwatch that one move draws is one group. */
const OPENERS: EventTypes = new Set([
  'statsRolled',
  'tiesRolled',
  'roundBegan',
  'turnBegan',
  'acted',
  'moveBegan',
  'turnEnded',
  'markLanded',
  'battleEnded',
  'repairsMade',
] as const);

/** After these, the units of earlier rolls may be gone. */
const CLEARERS: EventTypes = new Set(['missionBegan', 'battleBegan'] as const);

const TITLES: Partial<Record<GameEvent['type'], string>> = {
  statsRolled: 'Prowess and Precision',
  tiesRolled: 'The roll for ties',
};

/** Whether the event rolled any die. */
export const hasDice = (event: GameEvent): boolean =>
  'faces' in event ? event.faces.length > 0 : event.type === 'checked' || event.type.endsWith('Rolled');

/** The group that holds event `at`, as far as `end`. */
function groupAround(events: readonly GameEvent[], at: number, end: number): [from: number, to: number] {
  const opens = (place: number): boolean => OPENERS.has((events[place] as GameEvent).type);
  let [from, to] = [at, at + 1];
  while (from > 0 && !opens(from)) from--;
  while (to < end && !opens(to)) to++;
  return [from, to];
}

/** The latest rolls among the first `cursor` events. `scene` holds the state at the cursor, as its viewer sees it. */
export function trayOf(scene: Scene, events: readonly GameEvent[], cursor: number): Tray {
  let cleared = false;
  for (let at = Math.min(cursor, events.length) - 1; at >= 0; at--) {
    const event = events[at] as GameEvent;
    cleared ||= CLEARERS.has(event.type);
    if (!hasDice(event) && event.type !== 'attackBegan') continue;
    const title = TITLES[event.type];
    if (cleared && !title) break;
    const group = events.slice(...groupAround(events, at, Math.min(cursor, events.length)));
    return { title: title ?? 'Dice tray', rows: rowsOf(scene, group).map(({ row }) => row) };
  }
  return { title: 'Dice tray', rows: [] };
}

/** The dice behind the log's line for event `at`. `scene` holds the state just after that event. */
export function lineDice(scene: Scene, events: readonly GameEvent[], at: number): DiceRow[] {
  if (!events[at]) return [];
  if (events[at].type === 'damaged')
    return lineDice(
      scene,
      events,
      events.findLastIndex(({ type }, place) => place < at && type === 'damageRolled'),
    );
  const [from, to] = groupAround(events, at, events.length);
  const rolls = events.slice(from, to).filter((event, place) => from + place <= at || event.type === 'damageRolled');
  const rows = rowsOf(scene, rolls).filter((row) => from + row.at <= at);
  return rows.filter((row) => row.at === rows.at(-1)?.at).map(({ row }) => row);
}
