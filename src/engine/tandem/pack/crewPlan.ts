import { z } from 'zod';
import { id } from '../../core/fields';
import { characterSchema } from '../../core/people';

export const MOST_CREWS = 3;
export const TOP_LEVEL = 4;

/** A crew and its mech as a player chooses them. `additions` are weapons and modules, and `custom` is T29's module. */
export const crewPlanSchema = z.object({
  pilot: characterSchema,
  operator: characterSchema,
  chassis: id,
  additions: z.array(id).max(12),
  custom: id.nullable(),
});

/** T19. An Order is listed once for each time that it is bought. */
export const loadoutSchema = z.array(id).max(120);

/** All that a crew brings to a duel but its rolled stats. */
export const readyCrewSchema = crewPlanSchema.extend({ orders: loadoutSchema });

export type CrewPlan = z.infer<typeof crewPlanSchema>;
export type ReadyCrew = z.infer<typeof readyCrewSchema>;
