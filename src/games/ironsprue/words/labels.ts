import type { Terrain } from '../../../engine/ironsprue/board/map';
import type { StressResult } from '../../../engine/ironsprue/mech/heat';
import { LOAD_NAMES, PART_NAMES } from '../../../engine/ironsprue/model/names';
import type { Ammo, Condition, VolleyKind } from '../../../engine/ironsprue/model/terms';
import type { Location } from '../../../engine/ironsprue/pack/build';
import type { Load, Profile } from '../../../engine/ironsprue/pack/catalogue';
import type { Mech } from '../../../engine/ironsprue/model/state';

export const TERRAIN_NAMES: Record<Terrain, string> = {
  open: 'Open',
  foliage: 'Foliage',
  water: 'Water',
  slag: 'Slag',
  lowWall: 'Low wall',
  highWall: 'High wall',
};

export const CONDITIONS: Record<Condition['source'], { label: string; rule: string }> = {
  locked: { label: 'Target Locked', rule: 'E3' },
  highGround: { label: 'High ground', rule: 'F3' },
  bond: { label: 'Bond in range', rule: 'D4' },
  enraged: { label: 'Enraged', rule: 'E11' },
  ability: { label: 'Ability', rule: 'D3' },
  support: { label: 'Support', rule: 'C6' },
  overwatch: { label: 'Overwatch', rule: 'E7' },
  prone: { label: 'Target Prone', rule: 'F9' },
  hardCover: { label: 'Behind a low wall', rule: 'H5' },
  foliage: { label: 'Target in foliage', rule: 'H2' },
  adjacent: { label: 'Enemy adjacent', rule: 'F3' },
  aimedShot: { label: 'Aimed Shot', rule: 'E6' },
  heavy: { label: 'Heavy, and moved', rule: 'F3' },
  indirect: { label: 'Out of sight', rule: 'F3' },
  headless: { label: 'Head lost', rule: 'F7' },
  evade: { label: 'Target Evades', rule: 'E2' },
  jam: { label: 'Jam', rule: 'F8' },
  longRange: { label: 'Long range', rule: 'K' },
  shield: { label: 'Deployable Shield', rule: 'L6' },
  accuracyBonus: { label: 'Accuracy Bonus', rule: 'L8' },
};

export function conditionLabel({ source, dice, name }: Condition): string {
  if (name === undefined) return CONDITIONS[source].label;
  return dice === 0 ? `${name} cancels: ${CONDITIONS[source].label}` : name;
}

export const VOLLEY_RULES: Record<VolleyKind, string> = {
  fire: 'E4',
  barrage: 'E5',
  aimedShot: 'E6',
  overwatch: 'E7',
  backupFire: 'E2',
};

const STRESS_NAMES: Record<StressResult, string> = {
  slowed: 'loses an action',
  exposed: 'loses its Armor',
  meltdown: 'melts down',
};

/** G2, L8. What a result does to this mech. */
export const stressName = ({ spec }: Mech, result: StressResult): string =>
  result === 'slowed' && spec.perks?.boostedServos ? 'loses nothing' : STRESS_NAMES[result];

export function ammoName(ammo: Ammo, load?: Load): string {
  if (ammo === 'load' && load) return LOAD_NAMES[load.kind];
  return ammo === 'overdrive' ? 'Overdrive' : 'Standard';
}

/** What follows a gun's name in a sentence. */
export const ammoText = (ammo: Ammo, load?: Load): string =>
  ({ standard: '', load: ` with ${ammoName(ammo, load)} rounds`, overdrive: ' on Overdrive' })[ammo];

export function profileText({ shots, damage, pen, range, heat, onHitHeat }: Profile, reach: number): string {
  const burn = onHitHeat > 0 ? [`+${onHitHeat} Heat a hit`] : [];
  return [
    shots > 1 ? `${shots} × ${damage}` : damage,
    `Pen ${pen}`,
    `Range ${range} (long ${reach})`,
    `${heat} Heat`,
    ...burn,
  ].join(' · ');
}

export const SHORT_PART_NAMES: Record<Location, string> = { ...PART_NAMES, rightArm: 'R Arm', leftArm: 'L Arm' };
