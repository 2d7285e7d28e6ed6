import { z } from 'zod';
import { COMMON_EVENTS } from '../../core/events';
import { count, id, list, modifier, name, positive } from '../../core/fields';
import { variant } from '../../core/variant';
import { battleOutcomeSchema, MOST_MECHS, wearSchema } from '../../ironsprue/battle/setup';
import { LOCATIONS } from '../../ironsprue/pack/build';
import { BANDS } from '../pack/catalogue';
import { loadoutSchema, sheetSchema, triggerChoiceSchema } from '../pack/sheet';
import { grade, skill } from '../pack/terms';
import { stockItem } from './commands';
import {
  assignmentSchema,
  attemptSchema,
  briefingSchema,
  calledSchema,
  conditionSchema,
  fightSchema,
  heldSchema,
  pageSchema,
  pilotId,
  pilotIds,
  pilotSchema,
  planSchema,
  reason,
  reserveKey,
  rollSchema,
  roundSchema,
  rulingSchema,
  shownSceneSchema,
  told,
} from './terms';

const pilot = pilotId;
const part = z.enum(LOCATIONS);
const hp = count(999);
/** N5. A scene's approach, or a GM's task. */
const tried = z.string().max(400);

export const eventSchema = z.discriminatedUnion('type', [
  ...COMMON_EVENTS,
  variant('campaignBegan', {
    company: name,
    pilots: z.array(pilotSchema).min(1).max(MOST_MECHS),
    operation: id.nullable(),
    death: z.boolean(),
    level: count(20),
    trial: z.boolean(),
  }),
  /** `by` is `consequence` for a cost that was stated and is now suffered. */
  variant('told', { by: z.enum(['story', 'consequence', 'gm', 'players']), text: list(told), drawing: id.optional() }),
  variant('marked', { mark: id, value: z.int() }),

  variant('missionBegan', { number: positive(9999) }),
  variant('briefed', { briefing: briefingSchema }),
  variant('stepBegan', { step: z.enum(['preparation', 'reserves', 'play']) }),
  variant('loadoutChanged', { pilot, loadout: loadoutSchema, ownLoadout: loadoutSchema.nullable() }),

  variant('reserveGained', { held: heldSchema }),
  variant('reserveAssigned', { key: reserveKey, assignment: assignmentSchema }),
  variant('reservesSettled', { keys: list(reserveKey, 9999) }),
  variant('reserveGone', { key: reserveKey, name, how: z.enum(['spent', 'lost', 'expired']) }),

  variant('sceneEntered', { scene: shownSceneSchema }),
  /** Told only once it is past stepping back from. */
  variant('approachTaken', { approach: id, label: told }),
  variant('approachClosed', { tried, why: z.enum(['failed', 'done']) }),
  variant('circumstancesChanged', {}),
  /** An operation left the pilots no way on, which loses them the mission. */
  variant('stalled', {}),

  variant('checkCalled', { called: calledSchema }),
  variant('checkWithdrawn', {}),
  variant('checkRolled', { attempt: attemptSchema }),
  variant('roundRolled', { round: roundSchema }),
  variant('checkEnded', { task: told, success: z.boolean(), how: z.enum(['rolled', 'spared', 'overruled']) }),

  /** `dice` are a catastrophic harm's. `amount` is what was left after `armor`. */
  variant('harmed', { pilot, grade, dice: list(positive()), armor: count(), amount: count(999), hp }),
  /** N14. The d6 at 0 HP. */
  variant('fateRolled', { pilot, die: positive(6), status: conditionSchema.shape.status, hp }),
  variant('rattled', { pilot }),
  variant('mechDamaged', { pilot, part, amount: count(9999), lost: z.boolean(), wear: wearSchema }),
  variant('repairsChanged', { pilot, by: modifier }),

  variant('restBegan', { pilots: list(z.object({ pilot, hp, woke: z.boolean() })) }),
  variant('repaired', { pilot, part, cost: positive(), wear: wearSchema }),
  variant('refitBegan', {}),
  variant('pauseEnded', { pause: z.enum(['rest', 'refit']) }),

  variant('battleLoomed', { plan: planSchema }),
  variant('battleBegan', fightSchema.shape),
  /** The one event of a battle's outcome, with the damage that it left. */
  variant('battleEnded', {
    number: positive(9999),
    outcome: battleOutcomeSchema,
  }),
  /** It ended with no outcome from the table. A null `won` is one that was called off. */
  variant('battleSettled', { won: z.boolean().nullable(), why: z.enum(['noMech', 'outOfReach', 'overruled']) }),

  variant('missionEnded', {
    won: z.boolean(),
    nobodyStands: z.boolean(),
    longDowntime: z.boolean(),
  }),
  variant('missionChosen', { mission: id }),
  /** `pilots` each have `by` more levels to spend. */
  variant('levelGained', { level: count(20), by: z.int(), pilots: pilotIds }),
  variant('levelSpent', {
    pilot,
    trigger: triggerChoiceSchema.extend({ bonus: positive(20) }),
    skill,
    points: count(),
  }),
  variant('stockAdded', { items: list(stockItem) }),

  /** N16. It brings the full repair. */
  variant('downtimeBegan', { actions: count(9), hp }),
  variant('recruited', { pilot, recruit: pilotSchema }),
  variant('downtimeRolled', { action: id, name, roll: rollSchema, band: z.enum(BANDS), text: told }),
  variant('rewardSettled', { taken: z.boolean() }),

  variant('overruled', { kind: z.enum(rulingSchema.options.map(({ shape }) => shape.kind.value)), reason }),
  variant('conditionSet', { pilot, condition: conditionSchema }),
  variant('sheetSet', { pilot, sheet: sheetSchema }),

  variant('campaignEnded', { ending: pageSchema }),
]);

export type GameEvent = z.infer<typeof eventSchema>;
export type EventOf<T extends GameEvent['type']> = Extract<GameEvent, { type: T }>;
