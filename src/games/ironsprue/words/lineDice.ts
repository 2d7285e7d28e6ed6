import type { EventOf, GameEvent } from '../../../engine/ironsprue/model/events';
import { mechOf } from '../../../engine/ironsprue/model/lookup';
import type { State } from '../../../engine/ironsprue/model/state';
import { trayOf } from './tray';
import { conditionDiceOf, hitDie, notesOf } from './trayNotes';
import { signed } from '../../../saves/words';
import type { DiceRow, NoteRow } from '../../../saves/dice';

const ROLLS: readonly GameEvent['type'][] = [
  'rolledOff',
  'initiativeRolled',
  'lockRolled',
  'volleyBegan',
  'hitRolled',
  'locationRolled',
  'stressRolled',
  'poolRolled',
  'grappleRolled',
];

/** Whether dice lie behind the log's line for this event. */
export const hasDice = (event: GameEvent): boolean =>
  'cause' in event ? event.cause.kind !== 'slag' : ROLLS.includes(event.type);

function poolRows(state: State, { mech, dice, weapons }: EventOf<'poolRolled'>): NoteRow[] {
  const { side } = mechOf(state, mech);
  return [...new Set(dice.map(({ source }) => source))].map((source) => {
    const rolled = weapons.find((weapon) => weapon.source === source);
    const own = dice.filter((each) => each.source === source);
    const faces = own.map(({ die: face, success, rerolled }) => hitDie(face, success, rerolled));
    return {
      kind: 'note',
      side,
      text: rolled?.weapon ?? 'Shield',
      dice: [...(rolled ? conditionDiceOf(rolled) : []), ...faces],
      outcome: `${signed((own[0]?.total ?? 0) - (own[0]?.die ?? 0))} each`,
    };
  });
}

/**
 * The dice behind the line for event `at`: a whole volley for the line that opens it, and else the one roll or blow.
 * `state` is the state just after that event.
 */
export function lineDice(state: State, events: readonly GameEvent[], at: number): DiceRow[] {
  const event = events[at];
  if (!event) return [];
  if (event.type === 'poolRolled') return poolRows(state, event);
  const notes = notesOf(state, event);
  if (notes.length > 0 && event.type !== 'volleyBegan') return notes;
  const next = events.findIndex(({ type }, place) => place > at && (type === 'decided' || type === 'poolRolled'));
  const first = trayOf(state, events, at + 1).rows.length - 1;
  const rows = trayOf(state, events, at + 1, next < 0 ? events.length : next).rows.slice(first);
  if (event.type !== 'volleyBegan') return rows.slice(0, 1);
  const after = rows.findIndex(({ kind }, place) => place > 0 && kind === 'note');
  return after < 0 ? rows : rows.slice(0, after);
}
