import type { EventOf, GameEvent } from '../../../engine/campaign/model/events';
import type { State } from '../../../engine/campaign/model/state';
import type { PilotId, Roll } from '../../../engine/campaign/model/terms';
import type { TrayDie } from '../../../saves/dice';
import { numeral } from '../../../saves/words';
import { BAND_NAMES, rollOutcome, rowsOf } from './tray';

const THROWS = ['checkRolled', 'roundRolled', 'downtimeRolled', 'harmed', 'fateRolled'] as const;
type Thrown = EventOf<(typeof THROWS)[number]>;

export const isThrow = (event: GameEvent): event is Thrown => THROWS.some((type) => type === event.type);

/** One pilot's dice, and the sum that leads to their total. */
interface Hand {
  pilot: PilotId;
  dice: TrayDie[];
  sum: string;
  total?: string;
  good?: boolean;
}

export interface Throw {
  hands: Hand[];
  verdict: string;
  tone: 'good' | 'mixed' | 'bad';
}

function sumOf({ die, added, total }: Roll): string {
  const terms = [total - added - die, added].flatMap((term) =>
    term ? `${term < 0 ? '−' : '+'} ${Math.abs(term)}` : [],
  );
  return terms.length > 0 ? `${die} ${terms.join(' ')} =` : '';
}

/** An event as the table's tray shows it. */
export function throwOf(state: State, event: Thrown): Throw {
  const rows = rowsOf(state, event);
  const dice = rows[0]?.dice ?? [];
  const handsOf = (rolls: Roll[]): Hand[] =>
    rolls.map((roll, at) => ({
      pilot: roll.pilot,
      dice: rows[at]?.dice ?? [],
      sum: sumOf(roll),
      total: numeral(roll.total),
      good: roll.success,
    }));
  switch (event.type) {
    case 'checkRolled': {
      const { roll } = event.attempt;
      return {
        hands: handsOf([roll]),
        verdict: rollOutcome(roll),
        tone: !roll.success ? 'bad' : roll.costly ? 'mixed' : 'good',
      };
    }
    case 'roundRolled': {
      const { rolls, won, coin } = event.round;
      const score = `${rolls.filter(({ success }) => success).length} of ${rolls.length} made it`;
      const verdict = `${score}: ${won ? 'won' : 'lost'}${coin === undefined ? '' : ' on a coin'}`;
      return { hands: handsOf(rolls), verdict, tone: won ? 'good' : 'bad' };
    }
    case 'downtimeRolled':
      return {
        hands: handsOf([event.roll]),
        verdict: BAND_NAMES[event.band],
        tone: event.band === 'low' ? 'mixed' : 'good',
      };
    case 'harmed': {
      const { pilot, amount, armor, grade } = event;
      const hand = { pilot, dice, sum: armor > 0 ? 'After armor' : '', total: `−${amount} HP` };
      return { hands: [hand], verdict: `${grade} harm`, tone: 'bad' };
    }
    case 'fateRolled': {
      const { pilot, status } = event;
      return {
        hands: [{ pilot, dice, sum: 'At 0 HP' }],
        verdict: rows[0]?.outcome ?? '',
        tone: status === 'standing' ? 'good' : 'bad',
      };
    }
  }
}
