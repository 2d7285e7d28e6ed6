import { z } from 'zod';
import { mechId } from '../model/terms';

const kill = z.number().min(0).max(1.000001);

/** What the screen promised for an attack, for each mech that it could harm. */
export const shownOddsSchema = z.array(z.object({ mech: mechId, meanDamage: z.number(), kill, exact: z.boolean() }));
export type ShownOdds = z.infer<typeof shownOddsSchema>;
