import { z } from 'zod';
import { count, diceText, id, name, positive } from '../../core/fields';
import { seat, speed, templateEffect, trait } from './terms';

/** `drawing` names another item whose drawing this one borrows. */
const item = z.object({ id, name, drawing: id.optional() });

/** T21. `primary` and `auxiliary` are weapons. */
export const chassisSchema = item.extend({
  model: z.string().max(20),
  metal: positive(),
  heat: positive(),
  move: count(20),
  slots: count(12),
  primary: id,
  auxiliary: id,
  trait,
});

/** T13, T23. */
export const weaponSchema = item.extend({
  /** Any mech may add a `stock` weapon. Every crewed mech has the `fist`. A `special` one comes with something else. */
  supply: z.enum(['stock', 'fist', 'special']),
  seat,
  speed,
  melee: z.boolean(),
  range: positive(30),
  heat: count(),
  damage: diceText,
  /** What a Direct Hit also does. `pierce` always applies. */
  effect: z.enum(['none', 'prone', 'drain', 'hold', 'splash', 'pierce', 'disable']),
  /** The Heat that `drain` takes. */
  drain: count().optional(),
  /** How many turns `disable` lasts. */
  turns: diceText.optional(),
});

/** A `custom` module is a Gearhead's (T29), and takes no slot. */
const module = item.extend({ custom: z.boolean() });

/** T24, T29. */
export const moduleSchema = z.discriminatedUnion('effect', [
  module.extend({ effect: z.literal('metal'), metal: positive() }),
  module.extend({ effect: z.literal('seeThroughSmoke') }),
  module.extend({ effect: z.literal('thrusters'), heat: count() }),
  module.extend({ effect: z.literal('shield'), heat: count(), dice: diceText }),
  module.extend({ effect: z.literal('selfDestruct'), speed, dice: diceText, radius: count(6) }),
  module.extend({ effect: z.literal('firebomb'), speed, heat: count(), range: positive(30), radius: count(6) }),
  module.extend({ effect: z.literal('weapon'), weapon: id }),
  module.extend({ effect: z.literal('jump'), speed, heat: count(), range: positive(30), dice: diceText }),
  /** `heat` is the least that it costs. */
  module.extend({ effect: z.literal('emergencyRepair'), heat: count() }),
]);

const order = item.extend({ points: positive(), speed, range: positive(40) });
const line = { length: positive(12), width: positive(4) };

/** T20. A circle of radius 0 is one square. */
export const orderSchema = z.discriminatedUnion('effect', [
  order.extend({ effect: z.literal('strike'), radius: count(6), dice: diceText }),
  order.extend({ effect: z.literal('smoke'), ...line, rounds: positive(9) }),
  order.extend({ effect: z.literal('cover'), ...line }),
  order.extend({ effect: z.literal('turret'), weapon: id }),
  order.extend({ effect: z.literal('fire'), ...line }),
  order.extend({ effect: z.literal('drone'), dice: diceText }),
]);

/** T27 to T29. A character has every template of their seat up to their level, and each adds `bonus` to the seat's stat. */
export const templateSchema = z.object({
  id,
  name,
  class: name,
  seat,
  level: positive(4),
  bonus: count(9),
  effect: templateEffect,
});

export type Chassis = z.infer<typeof chassisSchema>;
export type Weapon = z.infer<typeof weaponSchema>;
export type Module = z.infer<typeof moduleSchema>;
export type ModuleOf<E extends Module['effect']> = Extract<Module, { effect: E }>;
export type Order = z.infer<typeof orderSchema>;
export type Template = z.infer<typeof templateSchema>;
