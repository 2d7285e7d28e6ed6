import type { Stance } from '../../../../engine/tandem/odds/range';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { tabStore } from '../../../../store/tabStore';
import { rollsOf } from '../specs';

export type Measure = 'meanDamage' | 'directHit' | 'graze' | 'kill';

interface RangeSettings {
  /** The stat that both characters rolled. Null for the usual one. */
  rolled: number | null;
  measure: Measure;
  stance: Stance;
}

export const useRange = tabStore<RangeSettings>('tandem range', { rolled: null, measure: 'meanDamage', stance: {} });

/** The chosen roll, within what this pack's dice can give. */
export function useRolled(pack: Pack): number {
  const { least, usual, most } = rollsOf(pack);
  return Math.min(most, Math.max(least, useRange(({ rolled }) => rolled) ?? usual));
}
