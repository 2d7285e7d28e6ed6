import type { Square } from '../../core/square';
import { groundIn } from '../board/ground';
import type { Unit } from '../model/unit';
import type { Module, ModuleOf, Weapon } from '../pack/catalogue';
import { indexOf, itemOf } from '../pack/lookup';
import type { Pack } from '../pack/pack';
import type { Seat, TemplateEffect } from '../pack/terms';
import type { Scene } from '../scene';
import { without } from './without';

/** A weapon, and the square that it is used from. */
export interface Arm {
  weapon: Weapon;
  from: Square;
  /** It is a turret's, and no weapon of the mech. */
  turret: boolean;
}

/** T29. Those that no harpoon has disabled. */
export const workingSystems = ({ spec, harpoons }: Unit): readonly string[] =>
  harpoons.length === 0
    ? spec.systems
    : without(
        spec.systems,
        harpoons.map(({ system }) => system),
      );

/** T25. An ordinary enemy's one character does the work of both seats. */
export const seatFor = ({ spec }: Unit, seat: Seat): Seat => (spec.seats.includes(seat) ? seat : 'pilot');

export const statOf = ({ spec }: Unit, seat: Seat): number => (seat === 'pilot' ? spec.prowess : spec.precision);

export const hasTemplate = ({ spec }: Unit, effect: TemplateEffect): boolean => spec.templates.includes(effect);

/** The working modules with an effect, each kind once. */
export function modulesOf<E extends Module['effect']>(pack: Pack, unit: Unit, effect: E): ModuleOf<E>[] {
  const { modules } = indexOf(pack);
  const found: Module[] = [];
  for (const id of workingSystems(unit)) {
    const module = modules.get(id);
    if (module?.effect === effect && !found.includes(module)) found.push(module);
  }
  return found as ModuleOf<E>[];
}

export const seesThroughSmoke = (scene: Scene, unit: Unit): boolean =>
  groundIn(scene).smoke.length > 0 && modulesOf(scene.pack, unit, 'seeThroughSmoke').length > 0;

/** The weapon that a system is, or that it brings. */
export function weaponIn(pack: Pack, system: string): Weapon | undefined {
  const { weapons, modules } = indexOf(pack);
  const module = modules.get(system);
  return weapons.get(module?.effect === 'weapon' ? module.weapon : system);
}

/** The gun of the turret that a unit mans. */
export function turretArm(scene: Scene, { turret }: Unit): Arm | null {
  const manned = turret !== null && groundIn(scene).turrets.find(({ square }) => square === turret);
  return manned ? { weapon: itemOf(scene.pack, 'weapons', manned.weapon), from: manned.square, turret: true } : null;
}

/** T11, T16, T20. What a character can attack with, each kind once: a turret, the seat's working weapons, and the fist. */
export function armsOf(scene: Scene, unit: Unit, seat: Seat): Arm[] {
  const { pack } = scene;
  const turret = seat === 'pilot' && turretArm(scene, unit);
  const arms = turret ? [turret] : [];
  const add = (weapon: Weapon | undefined): void => {
    if (weapon && seatFor(unit, weapon.seat) === seat && !arms.some((arm) => arm.weapon === weapon))
      arms.push({ weapon, from: unit.square, turret: false });
  };
  for (const system of workingSystems(unit)) add(weaponIn(pack, system));
  for (const weapon of pack.weapons) if (weapon.supply === 'fist') add(weapon);
  return arms;
}

export const armOf = (scene: Scene, unit: Unit, seat: Seat, weapon: string): Arm | undefined =>
  armsOf(scene, unit, seat).find((arm) => arm.weapon.id === weapon);
