import type { GameEvent } from '../../../engine/overcharge/model/events';
import type { Scene } from '../../../engine/overcharge/scene';
import type { DiceRow, Tray } from '../../../saves/dice';
import { rowsOf } from './trayRows';

/** Whether the event rolled any die. */
export function hasDice(event: GameEvent): boolean {
  if (event.type === 'damageRolled') return event.faces.length > 0;
  if (event.type === 'trauma') return event.sides > 1;
  return 'check' in event ? event.check !== null : 'face' in event;
}

const isStruck = ({ type }: GameEvent): boolean => type === 'damaged' || type === 'dodged';
const isShown = (event: GameEvent): boolean => hasDice(event) || isStruck(event) || event.type === 'attackBegan';

/** The place of the last of the first `end` events that passes a test, or -1. */
function lastBefore(events: readonly GameEvent[], end: number, test: (event: GameEvent) => boolean): number {
  let at = Math.min(end, events.length) - 1;
  while (at >= 0 && !test(events[at] as GameEvent)) at--;
  return at;
}

/** All the rolls of the latest decision that had any, among the first `cursor` events. `scene` holds the state at the cursor. */
export function trayOf(scene: Scene, events: readonly GameEvent[], cursor: number): Tray {
  const at = lastBefore(events, cursor, isShown);
  if (events[at]?.type === 'openerRolled') return { title: 'Who opens', rows: rowsOf(scene, events.slice(at, at + 1)) };
  // The units of an earlier battle's rolls may be gone.
  const isStale = events.slice(at + 1, cursor).some(({ type }) => type === 'battleBegan');
  if (at < 0 || isStale) return { title: 'Dice tray', rows: [] };
  const from = lastBefore(events, at, ({ type }) => type === 'decided');
  return { title: 'Dice tray', rows: rowsOf(scene, events.slice(from + 1, at + 1)) };
}

/** The events whose dice lie behind the log's line for event `at`. None for a line that no die decided. */
export function rollsBehind(events: readonly GameEvent[], at: number): GameEvent[] {
  const event = events[at];
  if (!event || !isStruck(event)) return event && hasDice(event) ? [event] : [];
  const cause = event.type === 'damaged' ? event.cause : 'attack';
  const isRoll = (each: GameEvent): boolean => each.type === 'damageRolled' && each.cause === cause;
  const roll = events[lastBefore(events, at, (each) => each.type === 'decided' || isRoll(each))];
  return roll && hasDice(roll) ? [roll, event] : [];
}

/** The dice behind the log's line for event `at`. `scene` holds the state just after that event. */
export const lineDice = (scene: Scene, events: readonly GameEvent[], at: number): DiceRow[] =>
  rowsOf(scene, rollsBehind(events, at));
