import { counted } from '../../../saves/words';

export const bonusDice = (count: number): string => counted(count, 'bonus die', 'bonus dice');
export const penaltyDice = (count: number): string => counted(count, 'penalty die', 'penalty dice');

/** A2. */
export function conditionDice(net: number): string {
  if (net === 0) return 'no dice';
  return net > 0 ? bonusDice(net) : penaltyDice(-net);
}
