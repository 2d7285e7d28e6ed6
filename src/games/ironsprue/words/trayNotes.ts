import type { GameEvent } from '../../../engine/ironsprue/model/events';
import { mechOf } from '../../../engine/ironsprue/model/lookup';
import type { State } from '../../../engine/ironsprue/model/state';
import type { ConditionRoll, MechId } from '../../../engine/ironsprue/model/terms';
import { SIDES } from '../../../engine/core/sides';
import { stressName } from './labels';
import { mechName, sideName } from './names';
import { numeral, signed } from '../../../saves/words';
import { die, type NoteRow, type TrayDie } from '../../../saves/dice';

/** A d20 that succeeds or fails. `rerolled` is the face that Enraged replaced. */
export const hitDie = (face: number, hit: boolean, rerolled?: number): TrayDie => ({
  ...die(face, 20, hit ? 'hit' : 'miss'),
  natural: hit && face === 20,
  rerolled: rerolled === undefined ? undefined : { face: rerolled, by: 'Enraged' },
});

/** A2. Only the highest counts. */
export function conditionDiceOf({ dice, result }: ConditionRoll): TrayDie[] {
  const highest = dice.indexOf(Math.abs(result));
  return dice.map((face, index) => die(face, 6, index !== highest ? 'ignored' : result > 0 ? 'bonus' : 'penalty'));
}

/** The rows of an event that is whole in itself. */
export function notesOf(state: State, event: GameEvent): NoteRow[] {
  const note = (mech: MechId, text: string, dice: TrayDie[], outcome: string): NoteRow[] => [
    { kind: 'note', side: mechOf(state, mech).side, text, dice, outcome },
  ];
  const name = (mech: MechId): string => mechName(state, mech);
  switch (event.type) {
    case 'rolledOff':
      return SIDES.map((side) => ({
        kind: 'note',
        side,
        text: `Roll-off: ${sideName(state, side)}`,
        dice: event.rolls.map((roll, index) =>
          die(roll[side], 6, index === event.rolls.length - 1 ? 'plain' : 'ignored'),
        ),
        outcome: side === event.winner ? 'picks an end' : 'places first',
      }));
    case 'initiativeRolled':
      return event.rolls.flatMap(({ mech, die: face, total, tieDice }) => {
        const tie = tieDice.length > 0 ? `, tie ${tieDice.join(', ')}` : '';
        return note(mech, name(mech), [die(face, 20, 'plain')], `${signed(total - face)} = ${numeral(total)}${tie}`);
      });
    case 'lockRolled': {
      const { mech, target, total, eDef, locked } = event;
      return note(
        mech,
        `Lock On at ${name(target)}`,
        [hitDie(event.die, locked)],
        `${total} vs E-Def ${eDef}: ${locked ? 'Locked' : 'no Lock'}`,
      );
    }
    case 'volleyBegan': {
      const { mech, target, weapon, accuracy, result } = event;
      const sum = result === 0 ? '' : `Accuracy ${numeral(accuracy)} ${signed(result).replace(/^./, '$& ')} = `;
      return note(
        mech,
        `${weapon} at ${name(target)}`,
        conditionDiceOf(event),
        `${sum}${signed(accuracy + result)} to hit`,
      );
    }
    case 'stressRolled':
      return note(
        event.mech,
        `Stress: ${name(event.mech)}`,
        [die(event.die, 6, 'plain')],
        `${signed(event.excess - (event.relief ?? 0))}: ${stressName(mechOf(state, event.mech), event.result)}`,
      );
    case 'grappleRolled': {
      const dice = event.dice.map((face) => die(face, 20, 'plain'));
      return note(
        event.mech,
        `Grapple by ${name(event.mech)}`,
        dice,
        `${event.totals.join(' vs ')}: it ${event.won ? 'holds' : 'fails'}`,
      );
    }
    default:
      return [];
  }
}
