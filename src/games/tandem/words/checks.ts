import type { Check } from '../../../engine/tandem/model/terms';
import { targetNumber } from '../../../engine/tandem/unit/checks';
import { signed } from '../../../saves/words';
import { MODIFIERS } from './labels';

/** T2. The highest face that passes. Null while the stat is hidden. */
const mostOf = ({ stat, modifiers }: Check): number | null => (stat === null ? null : targetNumber(stat, modifiers));

/** Such as "needs 12 or less". */
export function needText(check: Check): string {
  const most = mostOf(check);
  if (most === null) return 'against a hidden stat';
  return most < 1 ? 'cannot pass' : `needs ${most} or less`;
}

/** Such as "Aim −2, target prone −2". */
export const modifiersText = ({ modifiers }: Check): string =>
  modifiers.map(({ cause, amount }) => `${MODIFIERS[cause].label} ${signed(amount)}`).join(', ');

/** Such as "rolled 7, needing 12 or less". */
export function rollText(check: Check): string {
  const most = mostOf(check);
  if (most === null) return `rolled ${check.face}`;
  return `rolled ${check.face}, ${most < 1 ? 'with no chance' : `needing ${most} or less`}`;
}
