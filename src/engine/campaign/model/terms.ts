import { z } from 'zod';
import { count, id, list, modifier, name, positive } from '../../core/fields';
import { ATTACK_KINDS, battleSetupSchema, MOST_MECHS, wearSchema } from '../../ironsprue/battle/setup';
import { mapSchema } from '../../ironsprue/board/mapSchema';
import { MOUNTS } from '../../ironsprue/pack/build';
import { checkSchema } from '../operation/check';
import { reserveEffect } from '../pack/catalogue';
import { loadoutSchema, sheetSchema } from '../pack/sheet';
import { sentence, skill, stakes, tier, title } from '../pack/terms';

/** A place in the company, from 0. A recruit takes the place of the dead. */
export const pilotId = count(MOST_MECHS - 1);
export type PilotId = number;
export const pilotIds = list(pilotId, MOST_MECHS);

/** Text with its names filled in, which may have made it longer. */
export const told = z.string().max(100_000);

/** What befalls a pilot and their mech. */
export const conditionSchema = z.object({
  hp: count(999),
  status: z.enum(['standing', 'down', 'dead']),
  /** 1 Difficulty on their next check. */
  rattled: z.boolean(),
  wear: wearSchema,
  wrecked: z.boolean(),
  /** N15. Below 0 if the story has given more. */
  repairsSpent: z.int().min(-9999).max(9999),
  /** N17. */
  corePowerSpent: count(),
});
export type PilotCondition = z.infer<typeof conditionSchema>;

export const pilotSchema = sheetSchema.extend({
  ...conditionSchema.shape,
  /** N10, N12. Levels whose trigger and skill point are still to be chosen. */
  unspent: count(),
  /** N20. */
  actionsLeft: count(9),
  /** What they go back to when the reserves that their loadout leans on are gone. */
  ownLoadout: loadoutSchema.nullable(),
});
export type Pilot = z.infer<typeof pilotSchema>;

/** N21. Whose a reserve is, and on what. Each kind of reserve reads only the fields that it needs. */
export const assignmentSchema = z.object({
  pilot: pilotId.optional(),
  mounts: list(z.enum(MOUNTS), MOUNTS.length).optional(),
  skill: skill.optional(),
  attack: z.enum(ATTACK_KINDS).optional(),
  /** Environmental Shielding that has been used against slag. */
  slag: z.literal(true).optional(),
});
export type Assignment = z.infer<typeof assignmentSchema>;

export const reserveKey = count(1_000_000);

/** A reserve in the company's hands. One in the GM's own words has no `reserve`, and works as a resource. */
export const heldSchema = z.object({
  key: reserveKey,
  reserve: id.nullable(),
  name,
  effect: reserveEffect,
  /** The number of the mission that it is for. */
  mission: positive(9999),
  tier,
  assignment: assignmentSchema,
  settled: z.boolean(),
});
export type Held = z.infer<typeof heldSchema>;

const MODIFIER_SOURCES = ['trigger', 'skill', 'background', 'teamwork', 'kit', 'reserve', 'terms', 'rattled'] as const;

/** N1, N2. `dice` is Accuracy if positive and Difficulty if negative. `name` is its reason, as a player reads it. */
const modifierSchema = z.object({ source: z.enum(MODIFIER_SOURCES), name: told, bonus: modifier, dice: modifier });
export type Modifier = z.infer<typeof modifierSchema>;

/** One pilot's d20. `dice` are the d6 left after cancelling, and `added` is what they came to. */
export const rollSchema = z.object({
  pilot: pilotId,
  modifiers: list(modifierSchema),
  die: positive(20),
  dice: list(positive(6)),
  added: modifier,
  total: z.int(),
  success: z.boolean(),
  /** Whether it brings the consequence. */
  costly: z.boolean(),
});
export type Roll = z.infer<typeof rollSchema>;

/** A check on the table. `task` is what is being tried, and `approach` its ID if a scene offered it. */
export const calledSchema = z.object({
  task: told,
  approach: id.nullable(),
  terms: checkSchema,
  /** Those who may roll. In a challenge, all of them do. */
  among: pilotIds,
});
export type Called = z.infer<typeof calledSchema>;

/** N3, N6. A single check as it was rolled, which a push rolls again. */
export const attemptSchema = z.object({ roll: rollSchema, helpers: pilotIds, stakes, pushed: z.boolean() });
export type Attempt = z.infer<typeof attemptSchema>;

/** N8. One round of a challenge. `coin` is there if it settled a tie. */
export const roundSchema = z.object({ rolls: list(rollSchema), coin: z.boolean().optional(), won: z.boolean() });
export type Round = z.infer<typeof roundSchema>;

/** A page of the story as it was read. */
export const pageSchema = z.object({ id: id.nullable(), title, drawing: id.optional(), text: list(told) });
export type Page = z.infer<typeof pageSchema>;

export const briefingSchema = pageSchema.extend({ goal: told, stakes: told });
export type Briefing = z.infer<typeof briefingSchema>;

export const shownSceneSchema = pageSchema.extend({ character: id.optional() });
export type ShownScene = z.infer<typeof shownSceneSchema>;

const battleSide = battleSetupSchema.shape.sides.def.items[0];
/** `id` is its ID among an operation's mechs. */
const plannedMech = battleSide.shape.mechs.element.extend({ id: id.optional() });
export type PlannedMech = z.infer<typeof plannedMech>;

/** N19. A battle, but for the company's own mechs and reserves. */
export const planSchema = pageSchema.extend({
  /** What the story has changed of it, in sentences. */
  twists: list(told),
  map: mapSchema,
  ...battleSetupSchema.pick({ end: true, rounds: true, goal: true }).shape,
  deployment: battleSide.shape.deployment,
  allies: list(plannedMech, MOST_MECHS),
  enemy: battleSide.extend({ mechs: list(plannedMech, MOST_MECHS).min(1) }),
});
export type Plan = z.infer<typeof planSchema>;

/** A battle that has begun. `pilots` fly the first of the company's side, and a null `bot` is a person. */
export const fightSchema = z.object({
  /** From 1, through the whole campaign. */
  number: positive(9999),
  setup: battleSetupSchema,
  map: mapSchema,
  pilots: pilotIds,
  bot: name.nullable(),
});
export type Fight = z.infer<typeof fightSchema>;

/** N25. What a GM may put in the place of the rules' own answer. */
export const rulingSchema = z.discriminatedUnion('kind', [
  /** The check on the table succeeds or fails, whatever was rolled. */
  z.object({ kind: z.literal('check'), success: z.boolean() }),
  /** The check or battle on the table is called off. */
  z.object({ kind: z.literal('cancel') }),
  /** The battle is won or lost, with no harm done. */
  z.object({ kind: z.literal('battle'), won: z.boolean() }),
  z.object({ kind: z.literal('condition'), pilot: pilotId, condition: conditionSchema }),
  /** Any sheet whose mech can take the field, whatever the level and the stock. */
  z.object({ kind: z.literal('sheet'), pilot: pilotId, sheet: sheetSchema }),
  z.object({ kind: z.literal('level'), level: count(20) }),
  /** Anything else, which only the journal records. */
  z.object({ kind: z.literal('word') }),
]);
export type Ruling = z.infer<typeof rulingSchema>;

export const reason = sentence.optional();
