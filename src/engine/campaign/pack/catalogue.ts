import { z } from 'zod';
import { count, id, list, name } from '../../core/fields';
import { costSchema, effectsSchema } from '../operation/effects';
import { prose, sentence } from './terms';

const entry = z.object({ id, name, text: sentence });

/** N10. */
export const triggerSchema = entry;

/** N11. */
export const backgroundSchema = entry;

/** N13. What a pilot wears or carries on foot. */
export const kitSchema = entry.extend({ kind: z.enum(['armor', 'weapon', 'gear']) });
export type Kit = z.infer<typeof kitSchema>;

/**
 * N22 to N24. `resource` opens an approach, spares a check or gives it Accuracy, and `spare` always spares it. Each of
 * the others is named for the reserve that has it.
 */
export const RESERVE_EFFECTS = [
  'resource',
  'spare',
  'safeHarbor',
  'ammo',
  'rentedGear',
  'extraRepairs',
  'coreBattery',
  'deployableShield',
  'redundantRepair',
  'systemsReinforcement',
  'smartAmmo',
  'boostedServos',
  'jumpJets',
  'scouting',
  'vehicle',
  'reinforcements',
  'environmentalShielding',
  'accuracyBonus',
  'bombardment',
  'extendedHarness',
  'ambush',
  'orbitalDrop',
  'advisor',
] as const;
export const reserveEffect = z.enum(RESERVE_EFFECTS);
export type ReserveEffect = z.infer<typeof reserveEffect>;

export const reserveSchema = entry.extend({ kind: z.enum(['resource', 'mech', 'tactical']), effect: reserveEffect });
export type Reserve = z.infer<typeof reserveSchema>;

/** `picks` is how many of the action's reserves the pilot chooses. With a `price`, the pilot may decline it all. */
const rewardSchema = z.object({ text: prose, picks: count(3), effects: effectsSchema, price: costSchema.optional() });
export type Reward = z.infer<typeof rewardSchema>;

export const BANDS = ['low', 'middle', 'high'] as const;
export type Band = (typeof BANDS)[number];

/** N20. Reinforcements won by it are of tier 1, 2 or 3, by the outcome. */
export const downtimeActionSchema = entry.extend({
  drawing: id.optional(),
  triggers: list(id),
  reserves: list(id),
  low: rewardSchema.extend({ price: costSchema }),
  middle: rewardSchema,
  high: rewardSchema,
});
export type DowntimeAction = z.infer<typeof downtimeActionSchema>;
