import { z } from 'zod';
import { count, id, name, positive } from '../../core/fields';
import { damageText, damageType, LARGEST_SIZE, TECH_RESULTS } from './terms';

/** `drawing` names another item whose drawing this one borrows. */
const item = z.object({ id, name, drawing: id.optional() });

export const machineStats = {
  size: positive(LARGEST_SIZE),
  hp: positive(),
  speed: count(12),
  sensors: count(30),
  hull: count(9),
  processing: count(9),
  engineering: count(9),
};

/** O2. `mounts` is the total size of the weapons that it carries, and `slots` the number of its systems. */
export const frameSchema = item.extend({ ...machineStats, mounts: count(12), slots: count(9) });

/** O12, O13, O16. A tag that is absent does not apply. */
export const weaponSchema = item.extend({
  /** Who may take it. Every mech has the `improvised` one, and a `special` one comes only with an enemy. */
  supply: z.enum(['mech', 'pilot', 'improvised', 'special']),
  /** Its cost in AP. A pilot weapon's is its hands. */
  size: positive(3),
  melee: z.boolean(),
  range: positive(30),
  damage: damageText,
  type: damageType,
  area: z.enum(['single', 'line', 'cone', 'blast']),
  areaSize: positive(12).optional(),
  piercing: z.boolean().optional(),
  knockback: positive(9).optional(),
  limited: positive().optional(),
  loading: z.boolean().optional(),
  heat: positive(9).optional(),
  selfHeat: positive(9).optional(),
  smart: z.boolean().optional(),
  thrown: positive(12).optional(),
});

/** One that costs no AP may be used once a turn. */
const active = item.extend({ ap: count(3), selfHeat: positive(9).optional(), limited: positive().optional() });

/** O2. A system, or a directive, which is the same but belongs to the pilot and is never destroyed. */
export const systemSchema = z.discriminatedUnion('effect', [
  /** `meleeDamage` joins the roll, `range` lengthens ranged weapons, and `brace`, `cooling` and `rodeo` better those actions. */
  item.extend({
    effect: z.literal('bonus'),
    to: z.enum(['speed', 'sensors', 'heatCap', 'meleeDamage', 'range', 'brace', 'cooling', 'rodeo']),
    amount: positive(9),
  }),
  /**
   * `sureFooted` ignores rough terrain, `sealed` hazard hexes, and `anchored` knockback. `quickRelease` makes Mount and
   * Dismount free, once a turn. `sentry` is a Reaction: see O18.
   */
  item.extend({
    effect: z.literal('trait'),
    trait: z.enum(['flight', 'sureFooted', 'sealed', 'anchored', 'quickRelease', 'sentry']),
  }),
  active.extend({ effect: z.literal('teleport'), range: positive(20) }),
  active.extend({ effect: z.literal('medical'), range: positive(20) }),
  /** `turns` are the target's, for an effect that lasts. */
  active.extend({
    effect: z.literal('tech'),
    result: z.enum(TECH_RESULTS),
    amount: positive(20).optional(),
    turns: positive(9).optional(),
  }),
]);

export type Frame = z.infer<typeof frameSchema>;
export type Weapon = z.infer<typeof weaponSchema>;
export type System = z.infer<typeof systemSchema>;
export type SystemOf<E extends System['effect']> = Extract<System, { effect: E }>;
export type ActiveSystem = SystemOf<'teleport' | 'medical' | 'tech'>;
export type Boost = SystemOf<'bonus'>['to'];
export type Trait = SystemOf<'trait'>['trait'];
