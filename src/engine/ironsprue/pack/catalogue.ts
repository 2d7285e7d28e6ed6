import { z } from 'zod';
import { abilitySchema, supportSchema } from './ability';
import { count, diceText, id, modifier, name, positive } from '../../core/fields';

export const CLASSES = ['light', 'medium', 'heavy'] as const;

export const runnerSchema = z.object({ id, name });

/** `drawing` names another item whose drawing this one borrows. */
const item = z.object({ id, name, runner: id, drawing: id.optional(), weight: count(999) });

/** C1. */
const part = item.extend({ size: positive(), armor: count(), durability: positive(999) });

export const chassisSchema = part.extend({
  class: z.enum(CLASSES),
  weightCap: positive(9999),
  speed: count(30),
  evasion: count(),
  sensors: count(),
  eDef: count(),
  reactor: count(),
});
export const headSchema = part.extend({ accuracy: modifier, sensors: modifier, eDef: modifier });
export const armSchema = part.extend({ capacity: count(999), handling: count(9) });
export const legsSchema = part.extend({
  speed: z.int().min(-30).max(30),
  evasion: modifier,
  capacityBonus: modifier,
  jump: z.boolean(),
});
export const backSchema = part.extend({
  sensors: modifier,
  eDef: modifier,
  reactor: modifier,
  /** A ranged weapon of 0 Hands. Its Weight adds to the Back's own. */
  weapon: id.optional(),
  support: supportSchema.optional(),
});

/** What a volley is fired with. A load or an Overdrive replaces only the values that it lists. */
const profileSchema = z.object({
  accuracy: modifier,
  pen: modifier,
  damage: diceText,
  shots: positive(12),
  range: positive(40),
  heat: count(),
  onHitHeat: count(),
});
export type Profile = z.infer<typeof profileSchema>;

const rangedSchema = item.extend({
  kind: z.literal('ranged'),
  hands: z.literal([0, 1, 2]),
  tags: z.array(z.enum(['burst', 'heavy', 'indirect', 'ballistic', 'energy'])).max(5),
  ...profileSchema.shape,
  overdrive: profileSchema.omit({ heat: true }).partial().extend({ extraHeat: count() }).optional(),
});
const meleeSchema = item.extend({
  kind: z.literal('melee'),
  hands: z.literal([1, 2]),
  tags: z.array(z.literal('heavy')).max(1),
  accuracy: modifier,
  pen: modifier,
  damage: diceText,
  dice: positive(9),
  parryCost: positive(9),
});
const shieldSchema = item.extend({
  kind: z.literal('shield'),
  hands: z.literal(1),
  tags: z.tuple([z.literal('guard')]),
  /** Armor on top of what every Guard gives. */
  guardBonus: count(),
});
export const equipmentSchema = z.discriminatedUnion('kind', [rangedSchema, meleeSchema, shieldSchema]);

export const loadSchema = z.object({
  id,
  kind: z.enum(['armorPiercing', 'highExplosive']),
  weapon: id,
  weight: count(999),
  /** F12. How often it may be declared in a game; endless if absent. */
  limited: positive().optional(),
  ...profileSchema.partial().shape,
});

const pilotStat = count(3);
export const pilotSchema = z.object({
  id,
  name,
  gunnery: pilotStat,
  piloting: pilotStat,
  systems: pilotStat,
  initiative: pilotStat,
  faction: name,
  specialty: name,
  ability: abilitySchema,
  bond: id.optional(),
});

export type Equipment = z.infer<typeof equipmentSchema>;
export type RangedWeapon = z.infer<typeof rangedSchema>;
export type Load = z.infer<typeof loadSchema>;
export type Pilot = z.infer<typeof pilotSchema>;
