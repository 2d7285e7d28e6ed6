import { z } from 'zod';
import { count, id, list } from '../../core/fields';
import { skill, stakes, title } from '../pack/terms';
import { costSchema } from './effects';

export const MOST_ROUNDS = 9;
/** Of Accuracy, or of Difficulty. */
export const MOST_DICE = 5;

const ids = list(id, 60).default([]);

/** N1 to N8. The terms of a check, as an approach or the GM sets them. */
export const checkSchema = z.object({
  kind: z.enum(['single', 'group', 'extended']).default('single'),
  /** N8. What each round of an extended challenge is about. Their number is odd. */
  rounds: list(title, MOST_ROUNDS).default([]),
  stakes: stakes.default('normal'),
  /** N2, N4. A Difficult check has 1 Difficulty. */
  accuracy: count(MOST_DICE).default(0),
  difficulty: count(MOST_DICE).default(0),
  /** N12. With one, triggers do not count. */
  skill: skill.optional(),
  triggers: ids,
  /** N11. Backgrounds that give Accuracy, and those that give Difficulty. */
  backgrounds: ids,
  hindered: ids,
  /** N13. */
  kit: ids,
  /** N22. Reserves that give Accuracy, and those that spare the check. */
  reserves: ids,
  sparedBy: ids,
  /** N6. Whether a failed Risky roll may be pushed. A GM says so at the time. */
  heroicPush: z.boolean().default(false),
  consequence: costSchema,
  /** N6. What a failed push adds. With none, those involved are rattled. */
  worse: costSchema.optional(),
});
export type Check = z.infer<typeof checkSchema>;
