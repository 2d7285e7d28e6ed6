import type { EventOf } from '../../../engine/overcharge/model/events';
import type { Check } from '../../../engine/overcharge/model/terms';
import { signed } from '../../../saves/words';

/** Such as "+1", and nothing for 0. */
export const bonusText = (bonus: number): string => (bonus === 0 ? '' : signed(bonus));

/** O3. Such as "rolled 3+1, needing 4". */
export const rollText = ({ face, bonus, needed }: Check): string =>
  `rolled ${face}${bonusText(bonus)}, needing ${needed}`;

/** O14. Such as "6 − 2 Hull − 2 Brace", or just "6" if nothing came off. */
export function reductionText({ total, hull, brace, shield }: EventOf<'damaged'>): string {
  const taken = Object.entries({ Hull: hull, Brace: brace, shield }).filter(([, amount]) => amount > 0);
  return [total, ...taken.map(([name, amount]) => `${amount} ${name}`)].join(' − ');
}
