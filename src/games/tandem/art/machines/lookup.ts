import type { Spec } from '../../../../engine/tandem/model/terms';
import type { Module, Order, Weapon } from '../../../../engine/tandem/pack/catalogue';
import { indexOf } from '../../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import type { Seat, Trait } from '../../../../engine/tandem/pack/terms';
import { drawn, own } from '../../../../ui/ink/borrowing';
import type { Drawing } from '../../../../ui/ink/shapes';
import { CHASSIS, type ChassisArt } from './chassis';
import { ELITES } from './elites';
import { type ModuleArt, MODULES } from './modules';
import { ORDERS } from './orders';
import { RAIDERS } from './raiders';
import { STRUCTURES } from './structures';
import { type WeaponArt, WEAPONS } from './weapons';

const BY_TRAIT: Record<Trait, ChassisArt> = {
  none: CHASSIS.bear,
  plating: CHASSIS.bear,
  charge: CHASSIS.cheetah,
  camouflage: CHASSIS.chameleon,
};

const BY_WEAPON_EFFECT: Record<Weapon['effect'], [melee: WeaponArt, ranged: WeaponArt]> = {
  none: [WEAPONS['beam-sword'], WEAPONS['light-machine-gun']],
  prone: [WEAPONS.warhammer, WEAPONS['plasma-cannon']],
  drain: [WEAPONS['electric-whip'], WEAPONS['precision-laser']],
  hold: [WEAPONS['electric-whip'], WEAPONS['net-launcher']],
  splash: [WEAPONS.warhammer, WEAPONS['rocket-launcher']],
  pierce: [WEAPONS['plasma-cutter'], WEAPONS['sniper-rifle']],
  disable: [WEAPONS['electric-whip'], WEAPONS['harpoon-gun']],
};

const BY_MODULE_EFFECT: Record<Exclude<Module['effect'], 'weapon'>, ModuleArt> = {
  metal: MODULES['extra-plating'],
  seeThroughSmoke: MODULES['smoke-scanner'],
  thrusters: MODULES.thrusters,
  shield: MODULES['magnetic-shield'],
  selfDestruct: MODULES['self-destruct'],
  firebomb: MODULES.firebomb,
  jump: MODULES['boost-jump'],
  emergencyRepair: MODULES['emergency-repair'],
};

const BY_ORDER_EFFECT: Record<Order['effect'], Drawing> = {
  strike: ORDERS.airstrike,
  smoke: ORDERS['smoke-screen'],
  cover: ORDERS['movable-cover'],
  turret: ORDERS.turret,
  fire: ORDERS['fire-bomb'],
  drone: ORDERS['repair-drone'],
};

export type SystemArt = (WeaponArt & { seat: Seat }) | ModuleArt;

/** A weapon's or a module's own drawing, the one that it borrows, or else one that suits its effect. */
export function systemArt(pack: Pack, id: string): SystemArt | null {
  const { weapons, modules } = indexOf(pack);
  const module = modules.get(id);
  if (module && module.effect !== 'weapon') return drawn<ModuleArt>(MODULES, module) ?? BY_MODULE_EFFECT[module.effect];
  const weapon = weapons.get(module?.weapon ?? id);
  if (!weapon) return null;
  const art = own<WeaponArt>(WEAPONS, module?.drawing) ?? drawn<WeaponArt>(WEAPONS, weapon);
  return { ...(art ?? BY_WEAPON_EFFECT[weapon.effect][weapon.melee ? 0 : 1]), seat: weapon.seat };
}

export function orderArt(pack: Pack, id: string): Drawing | null {
  const order = indexOf(pack).orders.get(id);
  return order ? (drawn(ORDERS, order) ?? BY_ORDER_EFFECT[order.effect]) : null;
}

/** What a drawing needs of a stat block. None of it is hidden by a veil but the systems, which enemies do not show. */
export type Look = Pick<Spec, 'drawing' | 'systems'> & Partial<Pick<Spec, 'seats'>>;

const WHOLE = { ...RAIDERS, ...ELITES, ...STRUCTURES };

/** A chassis to fit systems to, or a machine that is drawn whole. An unknown enemy looks like one of its rank. */
export function bodyArt(pack: Pack, { drawing, seats }: Look): ChassisArt | Drawing {
  const chassis = indexOf(pack).chassis.get(drawing);
  const known = drawn<ChassisArt | Drawing>({ ...CHASSIS, ...WHOLE }, chassis ?? { id: drawing });
  if (known) return known;
  if (chassis) return BY_TRAIT[chassis.trait];
  return [STRUCTURES.pump, RAIDERS.picket, ELITES.warden][seats?.length ?? 1] ?? RAIDERS.picket;
}
