import { indexOf } from '../../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import type { CueOf } from './cues';

/** How an attack is seen and heard. */
export type Look =
  'blade' | 'fist' | 'thrown' | 'gun' | 'cannon' | 'laser' | 'lance' | 'rocket' | 'rail' | 'arc' | 'flame' | 'spray';

/** By what a weapon does, so that one from the Workshop has a look too. */
export function lookOf(pack: Pack, { weapon: id, thrown }: Pick<CueOf<'attack'>, 'weapon' | 'thrown'>): Look {
  const weapon = indexOf(pack).weapons.get(id);
  if (thrown) return 'thrown';
  if (!weapon) return 'gun';
  const isEnergy = weapon.type === 'energy';
  if (weapon.melee) return weapon.knockback || weapon.supply === 'improvised' ? 'fist' : 'blade';
  if (weapon.area === 'cone') return isEnergy ? 'flame' : 'spray';
  if (weapon.area === 'line') return isEnergy ? 'arc' : 'rail';
  if (weapon.area === 'blast' || weapon.smart) return 'rocket';
  if (weapon.size === 3) return isEnergy ? 'lance' : 'cannon';
  return isEnergy ? 'laser' : 'gun';
}
