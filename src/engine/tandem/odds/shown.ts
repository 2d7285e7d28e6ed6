import { z } from 'zod';

const chance = z.number().min(0).max(1);

/** The odds that the screen showed for an attack, which a save keeps. `kill` is null if the target's Metal was hidden. */
export const shownOddsSchema = z.object({
  directHit: chance,
  graze: chance,
  kill: chance.nullable(),
  meanDamage: z.number().min(0),
});
export type ShownOdds = z.infer<typeof shownOddsSchema>;
