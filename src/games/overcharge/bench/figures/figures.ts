import type { Defence } from '../../../../engine/overcharge/attack/damage';
import { type HitOdds, hitOdds } from '../../../../engine/overcharge/odds/bare';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import type { Profile, WeaponProfile } from '../../../../engine/overcharge/squad/profile';
import { tabStore } from '../../../../store/tabStore';

/** What the weapons are tried on. */
export interface Target {
  hull: number;
  processing: number;
  braced: boolean;
  stunned: boolean;
}

export const useTarget = tabStore<Target>('overcharge target', {
  hull: 1,
  processing: 1,
  braced: false,
  stunned: false,
});

export const targetText = ({ hull, processing, braced, stunned }: Target): string =>
  `${[braced && 'Braced', stunned && 'Stunned', 'mech'].filter(Boolean).join(' ')} with Hull ${hull} and Processing ${processing}`;

export function figuresOf(
  { numbers }: Pack,
  { weapon, strike }: WeaponProfile,
  target: Target,
): HitOdds & { perAp: number } {
  const defence: Defence = {
    hull: target.hull,
    processing: target.stunned ? null : target.processing,
    brace: target.braced ? numbers.actions.brace : 0,
    shield: 0,
  };
  const odds = hitOdds(strike, defence, numbers.trauma.damage);
  return { ...odds, perAp: odds.meanDamage / weapon.size };
}

/** Adjacent, and then near, middling and far. */
export const DISTANCES = [1, 3, 6, 10, 14];

/** At each of the `DISTANCES`, the best of a figure among the weapons that can be used there. */
export const bestByDistance = (
  pack: Pack,
  { weapons }: Profile,
  target: Target,
  figure: 'perAp' | 'trauma',
): number[] =>
  DISTANCES.map((hexes) =>
    Math.max(
      0,
      ...weapons
        .filter(({ nearest, reach }) => nearest <= hexes && hexes <= reach)
        .map((each) => figuresOf(pack, each, target)[figure]),
    ),
  );
