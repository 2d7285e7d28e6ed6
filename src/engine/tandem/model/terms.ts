import { z } from 'zod';
import { count, id, name } from '../../core/fields';
import { side } from '../../core/sideSchemas';
import { HEADINGS, SQUARE_COUNT } from '../../core/square';
import { SECRETS, seat, speed, templateEffect, trait } from '../pack/terms';

/** A unit's place in `state.units`. */
export type UnitId = number;
export const unitId = count(99);
export const square = count(SQUARE_COUNT - 1);
export const squares = z.array(square).max(SQUARE_COUNT);
export const heading = z.enum(HEADINGS);
export const amount = count(9999);
export const signedAmount = z.int().min(-9999).max(9999);
export const face = z.int().min(1).max(20);
export const faces = z.array(face).max(24);
export const ids = z.array(id).max(200);

/** One character on the board. */
export const actor = z.object({ unit: unitId, seat });
export type Actor = z.infer<typeof actor>;

export const declaration = actor.extend({ speed });
export type Declaration = z.infer<typeof declaration>;

export const target = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('mech'), unit: unitId }),
  /** The Repair Drone of that mech. */
  z.object({ kind: z.literal('drone'), unit: unitId }),
  z.object({ kind: z.literal('turret'), square }),
]);
export type Target = z.infer<typeof target>;

/** A unit's stat block, with every template and addition worked in. It is replaced, and never changed. */
export const spec = z.object({
  name,
  /** The ID of the chassis or the enemy whose drawing it has. */
  drawing: id,
  /** Who takes turns: both of a crew or an elite, the Pilot alone of an ordinary enemy, and nobody of a structure. */
  seats: z.array(seat).max(2),
  prowess: count(999),
  precision: count(999),
  metal: count(999),
  heat: count(999),
  move: count(),
  trait,
  /** Its weapons and modules, but for the fist. */
  systems: ids,
  freeSlots: count(),
  templates: z.array(templateEffect).max(200),
  /** `unknown` stands in for one that the viewer has not been shown. */
  secret: z.object({ effect: z.enum([...SECRETS, 'unknown']), amount: count() }).nullable(),
});
export type Spec = z.infer<typeof spec>;

/** T18. What is still hidden from the players. */
export const veil = z.object({ block: z.boolean(), secret: z.boolean() });
export type Veil = z.infer<typeof veil>;

/** T2. A d20, and the modifiers on it. `stat` is null for a viewer from whom it is hidden. */
export const check = z.object({
  face,
  stat: count(999).nullable(),
  modifiers: z
    .array(z.object({ cause: z.enum(['range', 'aim', 'prone', 'cover', 'scanned']), amount: signedAmount }))
    .max(9),
  passed: z.boolean(),
});
export type Check = z.infer<typeof check>;
export type Modifier = Check['modifiers'][number];

export const damageCause = z.enum([
  'directHit',
  'graze',
  'splash',
  'order',
  'fire',
  'noHeat',
  'selfDestruct',
  'landing',
  'secret',
]);
export type DamageCause = z.infer<typeof damageCause>;

/** Damage on its way to a mech, which its Operator may still answer. `item` is the weapon, module or Order behind it. */
export const blow = z.object({
  unit: unitId,
  amount,
  cause: damageCause,
  by: unitId.nullable(),
  item: id.nullable(),
  /** It is of a ranged attack, which a Magnetic Shield can soften. */
  ranged: z.boolean(),
});
export type Blow = z.infer<typeof blow>;

/** T30. An Order that lands at the end of the Normal turns of `round`. */
export const mark = z.object({ order: id, by: unitId, side, squares, round: count() });
export type Mark = z.infer<typeof mark>;

/** What may be done only once in a mission or a duel. */
export const once = z.enum(['quickRepairs', 'pushTheMachine', 'spareMech', 'lastLegs']);
export type Once = z.infer<typeof once>;

/** T1. The dice of one character's two stats, and their totals. */
export const rolledCharacter = z.object({
  prowess: z.object({ faces, total: count(999) }),
  precision: z.object({ faces, total: count(999) }),
});
export type RolledCharacter = z.infer<typeof rolledCharacter>;
