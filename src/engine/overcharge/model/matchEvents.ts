import { z } from 'zod';
import { count, id } from '../../core/fields';
import { player } from '../../core/people';
import { pair, side } from '../../core/sideSchemas';
import { variant } from '../../core/variant';
import { goalSchema } from '../pack/battles';
import { buildSchema } from '../pack/squad';
import { amount, face, hex, slot, spec, unitId } from './terms';

const unit = unitId;

/** All that happens around the rounds. Saves hold them, so none may change its meaning. */
export const MATCH_EVENTS = [
  variant('duelBegan', { players: pair(player), map: id, duels: z.literal([1, 2]) }),
  variant('sortieBegan', { players: pair(player), battles: z.array(id).max(6) }),
  /** The mech and then its pilot join `state.units`. */
  variant('pilotJoined', { side, build: buildSchema, mech: spec, pilot: spec, repairs: count() }),
  /** O34. Low faces name the first side. */
  variant('openerRolled', { face, side }),
  /** O33. For a match's second duel, every pilot and mech is as new. */
  variant('drydocked', {}),
  /** Units that are no squad's are gone. Each of `fielded` waits to be deployed, in a mech or on foot. */
  variant('battleBegan', {
    map: id,
    rounds: count(),
    lead: side,
    goal: goalSchema.nullable(),
    fielded: z.array(z.object({ pilot: unitId, mech: unitId.nullable() })).max(8),
  }),
  /** The side that has the map's first end. */
  variant('endsChosen', { firstEnd: side }),
  variant('deployed', { unit, hex, flipped: z.boolean() }),
  /** It joins `state.units`, and after it the `pilot` inside it. A captive lies Downed, and does not die of it. */
  variant('unitArrived', { side, spec, pilot: spec.nullable(), hex, flipped: z.boolean(), captive: z.boolean() }),
  variant('arrivalsDone', {}),
  /** `mech` was destroyed or taken, and scores no more. */
  variant('scored', {
    side,
    points: amount,
    cause: z.enum(['terminal', 'mech', 'makeWeight']),
    mech: unitId.nullable(),
  }),
  variant('goalAdvanced', { progress: count(999) }),
  variant('roundClosed', {}),
  /** `hpShare` is each side's HP left in mechs that it still has, in thousandths. `routed` had nobody to take a turn. */
  variant('duelEnded', { score: pair(count(99_999)), hpShare: pair(count(1000)), routed: side.nullable() }),
  /** `lost` are the squad's mechs that the enemy was left holding. */
  variant('battleEnded', {
    won: z.boolean(),
    cause: z.enum(['goalMet', 'cleared', 'roundLimit', 'routed', 'goalLost']),
    lost: z.array(unitId).max(8),
  }),
  /** O32. Heat and conditions clear, weapons reload and living pilots heal. */
  variant('rested', {}),
  variant('hpRepaired', { by: unitId, unit, amount }),
  variant('gearRepaired', { by: unitId, unit, slot }),
  variant('rebuilt', { by: z.array(unitId).max(9), unit }),
  variant('matchEnded', {
    winner: side.nullable(),
    cause: z.enum(['routed', 'score', 'hpShare', 'draw', 'battles', 'conceded']),
  }),
] as const;
