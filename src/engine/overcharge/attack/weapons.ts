import { type Refusal, refuse } from '../../core/refusal';
import { type Gear, isMech, type Unit } from '../model/unit';
import type { Weapon } from '../pack/catalogue';
import { indexOf } from '../pack/lookup';
import type { Pack } from '../pack/pack';
import { hasEffect } from '../unit/stats';

/** A weapon that a unit has. The improvised one has no slot. */
export interface Arm {
  weapon: Weapon;
  slot: number | null;
}

/** O15, O16. Why one piece of gear cannot be used. */
export function gearRefusal({ destroyed, spent, unloaded, thrownTo }: Gear, limited = Infinity): Refusal | null {
  if (destroyed) return refuse('destroyed', 'O15', 'It has been destroyed.');
  if (thrownTo !== null) return refuse('thrown', 'O16', 'It has been thrown, and must be picked up.');
  if (spent >= limited) return refuse('spent', 'O16', 'Its Limited uses are spent.');
  return unloaded ? refuse('unloaded', 'O16', 'It must be reloaded by Stabilize.') : null;
}

/** O18. It cannot be used while Engaged. */
export const needsRoom = ({ melee, size }: Weapon, thrown: boolean): boolean => (thrown || !melee) && size > 1;

export function armRefusal(unit: Unit, { weapon, slot }: Arm): Refusal | null {
  const gear = slot === null ? undefined : unit.gear[slot];
  const isJammed = !weapon.melee && hasEffect(unit, 'jammed');
  return (
    (gear ? gearRefusal(gear, weapon.limited) : null) ??
    (isJammed ? refuse('jammed', 'O29', 'The mech is jammed, and cannot use ranged weapons.') : null)
  );
}

/** O12. Each kind of weapon that a unit has left, once: of two alike, one that is ready. A mech's last is improvised. */
export function armsOf(pack: Pack, unit: Unit): Arm[] {
  const arms: Arm[] = [];
  unit.gear.forEach((gear, slot) => {
    const weapon = !gear.destroyed && indexOf(pack).weapons.get(gear.item);
    if (!weapon) return;
    const twin = arms.find((arm) => arm.weapon === weapon);
    if (!twin) arms.push({ weapon, slot });
    else if (armRefusal(unit, twin)) twin.slot = slot;
  });
  if (isMech(unit))
    for (const weapon of pack.weapons) if (weapon.supply === 'improvised') arms.push({ weapon, slot: null });
  return arms;
}

export const armOf = (pack: Pack, unit: Unit, id: string): Arm | undefined =>
  armsOf(pack, unit).find(({ weapon }) => weapon.id === id);
