import { PLAYERS } from '../../../engine/campaign/model/decisions';
import type { GameEvent } from '../../../engine/campaign/model/events';
import type { State } from '../../../engine/campaign/model/state';
import type { Roll } from '../../../engine/campaign/model/terms';
import type { Band } from '../../../engine/campaign/pack/catalogue';
import { die, type NoteRow, type TrayDie } from '../../../saves/dice';
import { numeral, signed } from '../../../saves/words';
import { pilotName } from './names';

export const BAND_NAMES: Record<Band, string> = {
  low: 'at a price',
  middle: 'it goes well',
  high: 'it goes very well',
};
const FATES = { standing: 'Stands', down: 'Down and Out', dead: 'Dies' };

const row = (text: string, dice: TrayDie[], outcome: string): NoteRow => ({
  kind: 'note',
  side: PLAYERS,
  text,
  dice,
  outcome,
});

export const rollOutcome = ({ success, costly }: Roll): string =>
  !success ? 'failure' : costly ? 'success, at a cost' : 'success';

/** N2. Of the Accuracy or Difficulty dice, only the highest counts. */
function rollRow(state: State, roll: Roll, outcome = rollOutcome(roll)): NoteRow {
  const { pilot, dice, added, total, success } = roll;
  const counted = dice.indexOf(Math.abs(added));
  const extras = dice.map((face, at) => die(face, 6, at !== counted ? 'ignored' : added > 0 ? 'bonus' : 'penalty'));
  const bonus = total - added - roll.die;
  const d20 = { ...die(roll.die, 20, success ? 'hit' : 'miss'), natural: roll.die === 20 };
  return row(
    pilotName(state, pilot),
    [d20, ...extras],
    `${bonus ? `${signed(bonus)} ` : ''}= ${numeral(total)}: ${outcome}`,
  );
}

/** The dice that an event rolled, a row for each roller. */
export function rowsOf(state: State, event: GameEvent): NoteRow[] {
  switch (event.type) {
    case 'checkRolled':
      return [rollRow(state, event.attempt.roll)];
    case 'roundRolled':
      return event.round.rolls.map((roll) => rollRow(state, roll));
    case 'downtimeRolled':
      return [rollRow(state, event.roll, BAND_NAMES[event.band])];
    case 'harmed': {
      const dice = event.dice.map((face) => die(face, Math.max(6, face), 'damage'));
      return dice.length > 0 ? [row(pilotName(state, event.pilot), dice, `${event.amount} harm`)] : [];
    }
    case 'fateRolled':
      return [row(pilotName(state, event.pilot), [die(event.die, 6, 'signal')], FATES[event.status])];
    default:
      return [];
  }
}
