import type { Weapon } from '../../../../engine/tandem/pack/catalogue';
import { indexOf } from '../../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../../engine/tandem/pack/pack';

/** How an attack is seen and heard. The first three are melee. */
export type Look = 'blade' | 'fist' | 'whip' | 'gun' | 'laser' | 'plasma' | 'rocket' | 'rail' | 'cable';

const BY_DRAWING = new Map<string, Look>([
  ['punch', 'fist'],
  ['precision-laser', 'laser'],
  ['plasma-cannon', 'plasma'],
  ['plasma-cutter', 'plasma'],
]);

const BY_EFFECT: Record<Weapon['effect'], [melee: Look, ranged: Look]> = {
  none: ['blade', 'gun'],
  prone: ['fist', 'plasma'],
  drain: ['whip', 'laser'],
  hold: ['whip', 'cable'],
  splash: ['fist', 'rocket'],
  pierce: ['blade', 'rail'],
  disable: ['whip', 'cable'],
};

const isMelee = (look: Look): boolean => look === 'blade' || look === 'fist' || look === 'whip';

/** By the drawing that a weapon has or borrows, or else by what it does. */
export function lookOf(pack: Pack, id: string): Look {
  const weapon = indexOf(pack).weapons.get(id);
  if (!weapon) return 'gun';
  const drawn = BY_DRAWING.get(weapon.drawing ?? id);
  return drawn && isMelee(drawn) === weapon.melee ? drawn : BY_EFFECT[weapon.effect][weapon.melee ? 0 : 1];
}

/** Only an Order that does damage falls from the sky. What the others lay has a cue of its own. */
export const isStrike = (pack: Pack, order: string): boolean => indexOf(pack).orders.get(order)?.effect === 'strike';
