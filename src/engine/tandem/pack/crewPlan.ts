import { z } from 'zod';
import { count, id } from '../../core/fields';

export const MOST_CREWS = 3;
export const TOP_LEVEL = 4;

/** `face` numbers a drawing. */
export const characterSchema = z.object({ name: z.string().min(1).max(40), face: count(9999) });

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

export type Character = z.infer<typeof characterSchema>;
export type CrewPlan = z.infer<typeof crewPlanSchema>;
export type ReadyCrew = z.infer<typeof readyCrewSchema>;
