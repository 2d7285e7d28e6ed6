import { z } from 'zod';
import { count, id } from '../../core/fields';
import { player } from '../../core/people';
import { pair, side } from '../../core/sideSchemas';
import { variant } from '../../core/variant';
import { crewPlanSchema, MOST_CREWS } from '../pack/crewPlan';
import { goalSchema } from '../pack/missions';
import { face, ids, rolledCharacter, spec, square, unitId, veil } from './terms';

const unit = unitId;

/** All that happens around the rounds. Saves hold them, so none may change its meaning. */
export const MATCH_EVENTS = [
  variant('duelBegan', { players: pair(player), map: id, level: count(), duels: z.literal([1, 2]) }),
  variant('careerBegan', { players: pair(player), missions: count() }),
  /** T1. Two characters for each crew of a side. In a duel both sides have the same. */
  variant('statsRolled', { sides: face, rolls: z.array(pair(rolledCharacter)).max(MOST_CREWS) }),
  /** The crew joins `state.crews`, and its mech `state.units`. Its stats are as rolled, before any template. */
  variant('crewMustered', {
    side,
    plan: crewPlanSchema,
    prowess: count(999),
    precision: count(999),
    spec,
    loadout: ids.nullable(),
  }),
  /** A mission, or one duel, counted from 0. Every crew's mech is whole, with this spec, and has no Orders yet. */
  variant('missionBegan', { mission: count(), specs: z.array(spec).max(2 * MOST_CREWS) }),
  variant('ordersChosen', { side, loadouts: z.array(z.object({ unit, orders: ids })).max(MOST_CREWS) }),
  /** T5. The two sides' d20s, rolled again while they are equal. */
  variant('tiesRolled', { rolls: z.array(pair(face)).max(999), winner: side }),
  /** The units of the last battle that were no crew's are gone. `firstEnd` deploys in the map's first squares. */
  variant('battleBegan', {
    number: count(),
    map: id,
    rounds: count(),
    tieWinner: side,
    firstEnd: side,
    goal: goalSchema.nullable(),
    crates: z.array(z.object({ square, order: id.nullable() })).max(99),
  }),
  /** An enemy or an ally joins `state.units`. */
  variant('unitArrived', { side, spec, orders: ids, veil, target: z.boolean(), square }),
  /** T30. A stock mech waits to be deployed. */
  variant('mechReplaced', { unit, spec }),
  variant('deployed', { unit, square }),
  variant('scored', { side, points: count(), cause: z.enum(['beacon', 'kill']) }),
  variant('goalAdvanced', { progress: count() }),
  variant('goalMet', {}),
  /** The round is scored, and the next may be made ready. */
  variant('roundClosed', {}),
  /** The units of the coming round have arrived. */
  variant('arrivalsDone', {}),
  /** `metalShare` is each side's Metal left, out of its mechs' full Metal, in thousandths. */
  variant('duelEnded', { score: pair(count(9999)), metalShare: pair(count(1000)) }),
  variant('battleEnded', {
    won: z.boolean(),
    cause: z.enum(['cleared', 'withdrew', 'roundLimit', 'wipedOut', 'goalLost']),
  }),
  /** T26. The check was failed, so the player chooses what to restore. */
  variant('repairChoiceOpened', { unit }),
  variant('repairsMade', { unit }),
  variant('repairsClosed', {}),
  /** `level` is the crews' level from now on. */
  variant('missionEnded', { won: z.boolean(), level: count() }),
  variant('refitted', { plans: z.array(crewPlanSchema).max(MOST_CREWS), stores: ids }),
  variant('matchEnded', {
    winner: side.nullable(),
    cause: z.enum(['score', 'metalShare', 'draw', 'missions', 'conceded']),
  }),
] as const;
