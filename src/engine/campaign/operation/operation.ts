import { z } from 'zod';
import { id, list, name, positive } from '../../core/fields';
import { areaSchema, goalSchema, MOST_MECHS, tuningSchema } from '../../ironsprue/battle/setup';
import { ENDS } from '../../ironsprue/board/ends';
import { mapSchema } from '../../ironsprue/board/mapSchema';
import { LOCATIONS } from '../../ironsprue/pack/build';
import { buildSchema } from '../../ironsprue/pack/buildSchema';
import { prose, sentence, title } from '../pack/terms';
import { checkSchema } from './check';
import { conditionsSchema } from './conditions';
import { effectsSchema } from './effects';

/** Where an outcome may lead, beside a scene, a battle or an ending: the mission's end. */
export const MISSION_ENDS = ['won', 'lost'] as const;

/**
 * Paragraphs, some of which are only told under conditions. `{company}`, `{pilot}` and `{mech}` stand for names. The pilot
 * is the one that the paragraph's condition is true of, or else the last to roll.
 */
const textSchema = list(z.union([prose, z.object({ if: conditionsSchema, text: prose })]), 20).default([]);
export type Text = z.infer<typeof textSchema>;

/** An ID, or branches of which the first that holds is taken. The last should have no condition. */
const nextSchema = z.union([id, list(z.object({ if: conditionsSchema, to: id }), 12).min(1)]);
export type Next = z.infer<typeof nextSchema>;

/** With no `next`, an approach leaves the pilots in its scene and cannot be taken again, and a mission leads to the next. */
const outcomeSchema = z.object({ text: textSchema, effects: effectsSchema, next: nextSchema.optional() });
export type Outcome = z.infer<typeof outcomeSchema>;

export const approachSchema = z.object({
  id,
  label: title,
  /** What it means, or what it will cost. */
  text: sentence.optional(),
  /** One that lacks only kit, a background or a reserve is shown as closed. Otherwise it is not shown. */
  if: conditionsSchema,
  /** N22. A reserve that is spent to open it. */
  spends: id.optional(),
  /** With none, it succeeds. */
  check: checkSchema.optional(),
  success: outcomeSchema,
  /** With none, the pilots stay in the scene, and the approach is closed (N5). */
  failure: outcomeSchema.optional(),
});
export type Approach = z.infer<typeof approachSchema>;

const page = { id, title, drawing: id.optional(), text: textSchema };

/** Called a story scene, since the engine's `Scene` is a pack and a state. */
const storySceneSchema = z.object({ ...page, character: id.optional(), approaches: list(approachSchema, 12) });
export type StoryScene = z.infer<typeof storySceneSchema>;

const [score, , hold, reach, survive] = goalSchema.options;
const namedGoal = z.discriminatedUnion('kind', [
  score,
  z.object({ kind: z.literal('destroy'), mech: id }),
  hold,
  reach,
  survive,
]);

const mechs = list(id, MOST_MECHS);

/** N19. A map is one of the operation's or the table's, and a mech one of the operation's. `end` is the company's. */
const fieldSchema = z.object({
  map: id,
  goal: namedGoal,
  rounds: positive(20).optional(),
  end: z.enum(ENDS).optional(),
  deployment: areaSchema.optional(),
  enemyDeployment: areaSchema.optional(),
  /** The enemy's. */
  reinforcement: z
    .object({ mech: id, round: positive(20) })
    .nullable()
    .optional(),
});

/** What the story has changed of a battle. All whose conditions hold apply, in order. */
const twistSchema = fieldSchema.partial().extend({
  if: conditionsSchema,
  text: sentence,
  add: mechs.default([]),
  remove: mechs.default([]),
  allies: mechs.default([]),
  damage: list(z.object({ mech: id, part: z.enum(LOCATIONS), amount: positive(999) }), 12).default([]),
});
export type Twist = z.infer<typeof twistSchema>;

const onward = outcomeSchema.extend({ next: nextSchema });

export const battleSchema = fieldSchema.extend({
  ...page,
  /** What the other side is called. */
  enemy: name,
  enemies: mechs.min(1),
  twists: list(twistSchema, 12).default([]),
  victory: onward,
  defeat: onward,
});
export type Battle = z.infer<typeof battleSchema>;

/** N18. `won` and `lost` lead to a mission or an ending. */
export const missionSchema = z.object({
  ...page,
  goal: sentence,
  stakes: sentence,
  /** What the briefing brings, such as reserves. */
  effects: effectsSchema,
  start: nextSchema,
  scenes: list(storySceneSchema),
  battles: list(battleSchema, 20).default([]),
  won: outcomeSchema,
  lost: outcomeSchema,
  /** N20. Of the downtime after it. */
  longDowntime: z.boolean().default(false),
});
export type Mission = z.infer<typeof missionSchema>;

const endingSchema = z.object(page);
export type Ending = z.infer<typeof endingSchema>;

/** N26. Missions, scenes, battles and endings share one set of IDs. The first mission begins it. */
export const operationSchema = z.object({
  format: z.literal('ironsprue/operation'),
  version: z.literal(1),
  system: z.literal('campaign'),
  id,
  name,
  summary: prose,
  /** `drawing` names a portrait. */
  characters: list(z.object({ id, name, role: title, drawing: id.optional() })).default([]),
  mechs: list(
    z.object({ id, pilotName: name.optional(), build: buildSchema, tuning: tuningSchema.optional() }),
  ).default([]),
  maps: list(mapSchema, 50).default([]),
  missions: list(missionSchema, 20).min(1),
  endings: list(endingSchema, 50).min(1),
});
export type Operation = z.infer<typeof operationSchema>;
