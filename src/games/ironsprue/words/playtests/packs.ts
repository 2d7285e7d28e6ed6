import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { firstFew } from '../../../../saves/words';
import { MOST_DIFFERENCES } from '../../../../sim/report/reporter';
import { optionsInForce } from '../options';
import { packChanges } from '../packChanges';

/** How `pack` differs from `base`: the first few changes, in the workshop's words. */
export function differences(base: Pack, pack: Pack): string[] {
  const phrases = packChanges(base, pack).map(({ text }) => text);
  return firstFew(phrases, MOST_DIFFERENCES);
}

export function packTitle({ name, options }: Pack): string {
  const inForce = optionsInForce(options);
  return inForce.length === 0 ? name : `${name} (${inForce.join(', ')})`;
}
