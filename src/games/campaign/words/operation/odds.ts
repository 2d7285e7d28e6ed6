import { challengeOdds, checkOdds } from '../../../../engine/campaign/checks/odds';
import { OPERATION_PILOTS } from '../../../../engine/campaign/company/deal';
import type { Check } from '../../../../engine/campaign/operation/check';
import type { Numbers } from '../../../../engine/campaign/pack/numbers';
import type { Odds } from '../../../../engine/campaign/types';

/** A written check, not pushed, for pilots who all have this bonus and so much more Accuracy. */
export function writtenOdds(numbers: Numbers, check: Check, bonus: number, accuracy = 0): Odds {
  const one = checkOdds(numbers.check, bonus, check.accuracy + accuracy - check.difficulty, check.stakes);
  if (check.kind === 'single') return one;
  const count = check.kind === 'group' ? 1 : check.rounds.length;
  const rounds = Array.from({ length: count }, () => Array<Odds>(OPERATION_PILOTS).fill(one));
  return challengeOdds(rounds, Math.floor(count / 2) + 1, check.stakes, true);
}
