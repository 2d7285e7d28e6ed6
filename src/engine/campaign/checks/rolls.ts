import { rollMany } from '../../core/dice';
import type { Modifier, PilotId, Roll } from '../model/terms';
import type { Stakes } from '../pack/terms';
import type { Play } from '../scene';
import { totalsOf } from './modifiers';
import { thresholds } from './odds';

/** N1, N2, N4. */
export function rollFor(
  play: Play,
  { pilot, modifiers, stakes }: { pilot: PilotId; modifiers: Modifier[]; stakes: Stakes },
): Roll {
  const { bonus, dice: net } = totalsOf(modifiers);
  const die = play.dice.roll(20, 'check');
  const dice = rollMany(play.dice, Math.abs(net), 6, 'accuracy');
  const added = Math.sign(net) * Math.max(0, ...dice);
  const total = die + bonus + added;
  const { success, clean } = thresholds(play.pack.numbers.check, stakes);
  return { pilot, modifiers, die, dice, added, total, success: total >= success, costly: total < clean };
}
