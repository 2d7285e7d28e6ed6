import { carriers } from '../build/assemble';
import { gearOn, isWhole, usableGear } from '../mech/stats';
import { present } from '../../core/inconsistency';
import { LOAD_NAMES, PART_NAMES } from '../model/names';
import { type Refusal, refuse } from '../../core/refusal';
import type { Mech } from '../model/state';
import type { Ammo } from '../model/terms';
import { type Mount, MOUNTS } from '../pack/build';
import type { Load, Profile, RangedWeapon } from '../pack/catalogue';
import type { ShotRules } from './rolls';

export interface Gun {
  mount: Mount;
  item: RangedWeapon;
  load?: Load;
}

export function gunOn(mech: Mech, mount: Mount): Gun | undefined {
  const gear = gearOn(mech, mount);
  return gear?.item.kind === 'ranged' ? { mount, item: gear.item, load: gear.load } : undefined;
}

export const gunOf = (mech: Mech, mount: Mount): Gun => present(gunOn(mech, mount), 'such weapon');

/** Every ranged weapon that the mech was built with, usable or not. */
export function gunsOf(mech: Mech): Gun[] {
  const guns: Gun[] = [];
  for (const mount of MOUNTS) {
    const gun = gunOn(mech, mount);
    if (gun) guns.push(gun);
  }
  return guns;
}

export const usableGuns = (mech: Mech): Gun[] => gunsOf(mech).filter(({ mount }) => usableGear(mech, mount));

/** F12, E2. What a weapon can be declared with. Reaction shots never use the load. */
export function ammoFor({ item, load }: Gun, reaction = false): Ammo[] {
  const choices: Ammo[] = ['standard'];
  if (load && !reaction) choices.push('load');
  if (item.overdrive) choices.push('overdrive');
  return choices;
}

/** C3, F12. A load or an Overdrive replaces only the values that it lists. */
export function profileOf({ item, load }: Gun, ammo: Ammo): Profile {
  const listed: Partial<Profile> = (ammo === 'load' ? load : ammo === 'overdrive' ? item.overdrive : null) ?? {};
  return {
    accuracy: listed.accuracy ?? item.accuracy,
    pen: listed.pen ?? item.pen,
    damage: listed.damage ?? item.damage,
    shots: listed.shots ?? item.shots,
    range: listed.range ?? item.range,
    onHitHeat: listed.onHitHeat ?? item.onHitHeat,
    heat: (listed.heat ?? item.heat) + (ammo === 'overdrive' ? (item.overdrive?.extraHeat ?? 0) : 0),
  };
}

/** F1. */
export const longRange = ({ range }: Profile, rules: ShotRules): number =>
  Math.floor((range * rules.longRangePercent) / 100);

/** F12. How often the load can still be declared, or null if it is not Limited. */
export function loadsLeft(mech: Mech, { mount, load }: Gun): number | null {
  return load?.limited === undefined ? null : Math.max(0, load.limited - mech.loadUses[mount]);
}

/** F7, F8, F12. Why a weapon cannot fire with this ammunition, at anything. */
export function weaponRefusal(mech: Mech, mount: Mount, ammo: Ammo): Refusal | null {
  const gun = gunOn(mech, mount);
  if (!gun) return refuse('noWeapon', 'E4', `${mech.spec.name} has no ranged weapon there.`);
  const { item, load } = gun;
  if (!usableGear(mech, mount)) {
    if (mount === 'back' && isWhole(mech, 'back'))
      return refuse('offline', 'F8', `The ${item.name} cannot fire while the Back is Offline.`);
    const lost = carriers(mount, gun).map((part) => PART_NAMES[part]);
    return refuse('weaponLost', 'F7', `${mech.spec.name} lost its ${item.name} with the ${lost.join(' and ')}.`);
  }
  if (ammo !== 'standard' && !ammoFor(gun).includes(ammo)) {
    return refuse('noSuchAmmo', 'F12', `${item.name} has no ${ammo === 'load' ? 'load' : 'Overdrive'}.`);
  }
  if (ammo === 'load' && load && loadsLeft(mech, gun) === 0) {
    return refuse('loadSpent', 'F12', `${item.name}: the ${LOAD_NAMES[load.kind]} load is used up.`);
  }
  return null;
}
