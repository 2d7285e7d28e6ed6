import { z } from 'zod';
import { unitId } from '../model/terms';

const chance = z.number().min(0).max(1);

/** The odds that the screen showed for everyone that an attack could affect, which a save keeps. */
export const shownOddsSchema = z
  .array(z.object({ unit: unitId, dodged: chance, trauma: chance, kill: chance, meanDamage: z.number().min(0) }))
  .max(100);
export type ShownOdds = z.infer<typeof shownOddsSchema>;
