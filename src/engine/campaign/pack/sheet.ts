import { z } from 'zod';
import { count, id, list, name, positive } from '../../core/fields';
import { characterSchema } from '../../core/people';
import { buildSchema } from '../../ironsprue/pack/buildSchema';
import { skill } from './terms';

/** N10. A trigger in a player's own `words` narrows a listed one, and counts wherever that fits. */
export const triggerChoiceSchema = z.object({ trigger: id, words: name.optional() });
export type TriggerChoice = z.infer<typeof triggerChoiceSchema>;

/** N13. The mech's `pilot` is the pack's pilot whom this one flies as. */
export const loadoutSchema = z.object({
  mech: buildSchema,
  armor: id.nullable(),
  weapons: list(id, 20),
  gear: list(id, 20),
});
export type Loadout = z.infer<typeof loadoutSchema>;

/** All that a player chooses of a pilot. */
export const sheetSchema = characterSchema.extend({
  background: id,
  triggers: list(triggerChoiceSchema.extend({ bonus: positive(20) }), 40),
  skills: z.record(skill, count(12)),
  loadout: loadoutSchema,
});
export type Sheet = z.infer<typeof sheetSchema>;
