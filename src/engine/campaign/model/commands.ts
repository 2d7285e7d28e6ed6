import { z } from 'zod';
import { count, id, list, name } from '../../core/fields';
import { variant } from '../../core/variant';
import { battleOutcomeSchema, MOST_MECHS } from '../../ironsprue/battle/setup';
import { ENDS } from '../../ironsprue/board/ends';
import { mapSchema } from '../../ironsprue/board/mapSchema';
import { LOCATIONS } from '../../ironsprue/pack/build';
import { checkSchema } from '../operation/check';
import { effectsSchema } from '../operation/effects';
import { loadoutSchema, sheetSchema, triggerChoiceSchema } from '../pack/sheet';
import { prose, sentence, skill, title } from '../pack/terms';
import { assignmentSchema, pilotId, pilotIds, planSchema, reason, reserveKey, rulingSchema } from './terms';

/** An item of the table's pack, as its list and its ID, such as `heads.visor`. */
export const stockItem = z.string().max(80);

export const MOST_TRIAL_RESERVES = 40;

/** For a designer, to try an operation from the middle. `at` is a mission, a scene or a battle. */
const trialSchema = z.object({
  at: id,
  marks: z.record(id, z.int().min(-999).max(999)),
  reserves: list(id, MOST_TRIAL_RESERVES),
  level: count(20),
});

export const commandSchema = z.discriminatedUnion('type', [
  /** With no operation, a GM runs it. */
  variant('beginCampaign', {
    company: name,
    pilots: z.array(sheetSchema).min(1).max(MOST_MECHS),
    operation: id.nullable(),
    death: z.boolean(),
    trial: trialSchema.optional(),
  }),
  /** Ends a briefing, the preparation, the settling of reserves, a rest, a refit, a debrief or a downtime. */
  variant('goOn', {}),
  /** Words for the journal, at any moment: the GM's telling, or the players' free play. */
  variant('narrate', { by: z.enum(['gm', 'players']), text: prose, drawing: id.optional() }),

  variant('setLoadout', { pilot: pilotId, loadout: loadoutSchema }),
  variant('assignReserve', { key: reserveKey, assignment: assignmentSchema }),

  variant('takeApproach', { approach: id }),
  /** Leaves a check before its first die. */
  variant('stepBack', {}),
  /** `reserve` is spent for Accuracy. */
  variant('roll', { pilot: pilotId, helpers: pilotIds, reserve: reserveKey.optional() }),
  variant('rollRound', { reserve: reserveKey.optional() }),
  variant('spare', { reserve: reserveKey }),
  variant('push', {}),
  variant('acceptFailure', {}),
  variant('restInHarbor', { reserve: reserveKey }),
  variant('repair', { pilot: pilotId, part: z.enum(LOCATIONS) }),

  /** `bot` plays the enemy, or with null a person does. */
  variant('beginBattle', {
    bot: name.nullable(),
    ambush: z.object({ map: mapSchema, end: z.enum(ENDS) }).optional(),
  }),
  variant('endBattle', { outcome: battleOutcomeSchema }),

  variant('levelUp', { pilot: pilotId, trigger: triggerChoiceSchema, skill }),
  variant('addStock', { items: list(stockItem).min(1) }),
  /** The sheet is a new pilot's, who then has every level to spend. */
  variant('recruit', { pilot: pilotId, sheet: sheetSchema }),
  variant('takeDowntimeAction', { pilot: pilotId, action: id }),
  variant('takeReward', { reserves: list(id, 3) }),
  variant('declineReward', {}),

  // The rest are the GM's (N25).
  variant('brief', { title, text: list(prose, 20), goal: sentence, stakes: sentence, drawing: id.optional() }),
  variant('callCheck', { task: title, terms: checkSchema, among: pilotIds.min(1) }),
  /** `pilots` are the involved. */
  variant('applyEffects', { effects: effectsSchema, pilots: pilotIds }),
  variant('grantOwnReserve', { name, next: z.boolean() }),
  /** One that is `lost` is taken from the company. */
  variant('spendReserve', { key: reserveKey, lost: z.boolean().optional() }),
  variant('callBattle', { plan: planSchema }),
  variant('endMission', { won: z.boolean(), longDowntime: z.boolean() }),
  variant('endCampaign', { title, text: list(prose, 20) }),
  variant('overrule', { ruling: rulingSchema, reason }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;
