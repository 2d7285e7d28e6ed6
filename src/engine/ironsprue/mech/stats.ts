import { carriers } from '../build/assemble';
import { sum } from '../../core/sum';
import type { Gear, Spec } from '../model/spec';
import type { Mech } from '../model/state';
import { atLocation, type Location, LOCATIONS, type Mount } from '../pack/build';
import type { Numbers } from '../pack/numbers';

export const isWhole = (mech: Mech, part: Location): boolean => atLocation(mech.durability, part) > 0;
export const hasCritical = (mech: Mech, part: Location): boolean => mech.criticals.includes(part);
export const lostParts = (mech: Mech): Location[] => LOCATIONS.filter((part) => !isWhole(mech, part));

/** C1. */
export const hull = (mech: Mech): number => sum(Object.values(mech.durability));

/** C8, F7, F8. */
export function speed(mech: Mech, { damage }: Numbers): number {
  const { core, legs } = mech.spec.parts;
  const full = Math.max(0, core.speed + legs.speed);
  if (!isWhole(mech, 'legs')) return Math.min(full, damage.leglessSpeed);
  if (hasCritical(mech, 'legs')) return Math.max(full - damage.limpSpeed, Math.min(full, damage.limpLeastSpeed));
  return full;
}

/** C8, F7. Lost Legs take their bonus with them, but not a penalty. */
export function evasion(mech: Mech, withLegs = isWhole(mech, 'legs')): number {
  const { parts, pilot } = mech.spec;
  return parts.core.evasion + pilot.piloting + (withLegs ? parts.legs.evasion : Math.min(0, parts.legs.evasion));
}

function electronics(mech: Mech, stat: 'sensors' | 'eDef'): number {
  const { core, head, back } = mech.spec.parts;
  return core[stat] + (isWhole(mech, 'head') ? head[stat] : 0) + (isWhole(mech, 'back') ? back[stat] : 0);
}

/** C8, F7. */
export const sensors = (mech: Mech): number => electronics(mech, 'sensors');
export const eDef = (mech: Mech): number => electronics(mech, 'eDef') + mech.spec.pilot.systems;

export function reactorCap(mech: Mech): number {
  const { core, back } = mech.spec.parts;
  return Math.max(0, core.reactor + (isWhole(mech, 'back') ? back.reactor : 0));
}

/** F7, F8. Neither destroyed nor under its critical effect. */
export const isWorking = (mech: Mech, part: 'head' | 'back'): boolean =>
  isWhole(mech, part) && !hasCritical(mech, part);

export const headAccuracy = (mech: Mech): number => (isWorking(mech, 'head') ? mech.spec.parts.head.accuracy : 0);

/** H3. */
export const canJump = (mech: Mech): boolean => mech.spec.parts.legs.jump && isWhole(mech, 'legs');

/** L8. Jump Jets, which work whatever is left of the Legs. */
export const flies = (mech: Mech): boolean => mech.spec.perks?.jumpJets === true;

/** L8. Whether a part never takes its critical effect: Boosted Servos do not Limp. */
export const shrugsOff = (mech: Mech, part: Location): boolean =>
  part === 'legs' && mech.spec.perks?.boostedServos === true;

/** L8. Whether a weapon fires Smart Ammo. */
export const isSmart = (mech: Mech, mount: Mount): boolean => mech.spec.perks?.smartAmmo?.includes(mount) === true;

export const gearOn = ({ spec: { gear } }: Mech, mount: Mount): Gear | undefined =>
  mount === 'back' ? gear.back : mount === 'rightHand' ? gear.rightHand : gear.leftHand;

/** F7, F8. The item on a mount, if the mech can still use it. */
export function usableGear(mech: Mech, mount: Mount): Gear | undefined {
  const gear = gearOn(mech, mount);
  if (!gear) return undefined;
  const usable = mount === 'back' ? isWorking(mech, 'back') : carriers(mount, gear).some((arm) => isWhole(mech, arm));
  return usable ? gear : undefined;
}

export interface Grip {
  accuracy: number;
  pen: number;
  jammed: boolean;
}

/** F7, F8. What the state of the Arms does to a usable item. */
export function grip(mech: Mech, mount: Mount, gear: Gear, { damage }: Numbers): Grip {
  const arms = mount === 'back' ? [] : carriers(mount, gear);
  const oneArmed = arms.some((arm) => !isWhole(mech, arm));
  return {
    accuracy: oneArmed ? -damage.oneArmAccuracy : 0,
    pen: oneArmed ? -damage.oneArmPen : 0,
    jammed: arms.some((arm) => hasCritical(mech, arm)),
  };
}

/** E2, F11. The usable shields, the better Guard first. */
export function shields(mech: Mech): { arm: 'rightArm' | 'leftArm'; guardBonus: number }[] {
  const { rightHand, leftHand } = mech.spec.gear;
  const held: ReturnType<typeof shields> = [];
  if (rightHand?.item.kind === 'shield' && isWhole(mech, 'rightArm'))
    held.push({ arm: 'rightArm', guardBonus: rightHand.item.guardBonus });
  if (leftHand?.item.kind === 'shield' && isWhole(mech, 'leftArm'))
    held.push({ arm: 'leftArm', guardBonus: leftHand.item.guardBonus });
  return held.length < 2
    ? held
    : held.sort((a, b) => b.guardBonus - a.guardBonus || mech.durability[b.arm] - mech.durability[a.arm]);
}

/** C8. */
export const rangedAccuracy = (mech: Mech, weaponAccuracy: number): number =>
  mech.spec.pilot.gunnery + weaponAccuracy + headAccuracy(mech);

/** I3. What a mech adds to its d20. */
export const initiativeModifier = ({ pilot, weight, perks }: Spec, { game }: Numbers): number =>
  pilot.initiative + (perks?.initiative ?? 0) - Math.floor(weight / game.initiativeWeightStep);
