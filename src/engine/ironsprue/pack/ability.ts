import { z } from 'zod';
import { count, name, positive } from '../../core/fields';

/** When an Ability or a support effect applies. "Foe" is the other mech in an attack, whoever is attacking. */
const triggerSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['always', 'stoodStill', 'charging', 'inZone', 'foeLocked', 'foeMaimed']) }),
  z.object({ kind: z.enum(['movedFar', 'alone', 'foeWithin', 'foeBeyond']), hexes: positive() }),
  z.object({ kind: z.literal('hot'), heat: positive() }),
  z.object({ kind: z.literal('maimed'), parts: positive(5) }),
  z.object({ kind: z.literal('behind'), points: positive() }),
]);
export type Trigger = z.infer<typeof triggerSchema>;

export const AMOUNT_EFFECTS = [
  'attackDice',
  'defenceDice',
  'meleeDice',
  'pen',
  'armor',
  'mpAfterAttack',
  'shedHeat',
  'repair',
] as const;
export type AmountEffect = (typeof AMOUNT_EFFECTS)[number];

const effectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(AMOUNT_EFFECTS), amount: positive(9) }),
  z.object({ kind: z.literal('freeAction'), action: z.enum(['boost', 'lockOn', 'brace', 'vent', 'prepare']) }),
  z.object({
    kind: z.literal('ignorePenalty'),
    penalty: z.enum(['hardCover', 'foliage', 'adjacent', 'aimedShot', 'heavy']),
  }),
  z.object({ kind: z.enum(['sureFooted', 'unwatched']) }),
]);
export type Effect = z.infer<typeof effectSchema>;

export const abilitySchema = z.object({ name, when: triggerSchema, effect: effectSchema });
export type Ability = z.infer<typeof abilitySchema>;

/** C6. An Ability that a Back lends to its mech, and to allies within `radius` hexes. */
export const supportSchema = abilitySchema.extend({ radius: count() });
export type Support = z.infer<typeof supportSchema>;
