import { COMMON_EVENTS } from '../../core/events';
import { z } from 'zod';
import { ENDS } from '../board/ends';
import { count, id, name } from '../../core/fields';
import { specSchema } from './spec';
import {
  action,
  ammo,
  attackAction,
  BATTLE_ACTIONS,
  cause,
  conditionRoll,
  defence,
  dieIndex,
  fielder,
  gameResult,
  hex,
  location,
  mechId,
  meleeWeapon,
  MOST_FIELDED,
  mount,
  pick,
  poolDie,
  route,
  share,
  volleyKind,
  volleyOrder,
  watch,
} from './terms';
import { pair, side } from '../../core/sideSchemas';
import { variant } from '../../core/variant';
import { battleSetupSchema, MOST_MECHS } from '../battle/setup';

const int = z.int();
const tally = z.int().min(0).max(1_000_000);
const dice = z.array(int).max(200);
const mech = mechId;
const fielded = z.object({
  side,
  rosterPlace: count(MOST_FIELDED - 1),
  spec: specSchema,
  abilityThrough: mech.nullable(),
});

const condition = {
  durability: z.record(location, tally),
  criticals: z.array(location).max(6),
  loadUses: z.record(mount, tally),
};

const matchEvents = [
  ...COMMON_EVENTS,
  variant('matchBegan', { players: pair(fielder), length: z.literal([1, 3]), maps: z.array(id).min(1), dice }),
  /** `pick` is null only in a view that may not see it. */
  variant('teamPicked', { side, pick: pick.nullable() }),
  variant('teamsRevealed', {
    map: id,
    players: pair(fielder),
    mechs: z
      .array(fielded)
      .min(2)
      .max(2 * MOST_MECHS),
  }),
  variant('mechStaged', {
    mech,
    status: z.enum(['standing', 'destroyed']),
    hex,
    ...condition,
    heat: tally,
    reaction: z.boolean(),
    locked: z.boolean(),
    braced: z.boolean(),
    prone: z.boolean(),
    prepared: z.boolean(),
    overwatch: watch.nullable(),
    enraged: z.boolean(),
    slowed: z.boolean(),
    exposed: tally,
  }),
  /** Follows the last `mechStaged`, and opens a round that is already under way. */
  variant('situationStaged', {
    order: z.array(mech),
    acted: z.array(mech),
    lastSide: side,
    round: tally,
    score: pair(tally),
  }),
  variant('rolledOff', { rolls: z.array(pair(int)), winner: side }),
  variant('endChosen', { side, end: z.enum(ENDS) }),
  variant('mechPlaced', { mech, hex }),
  variant('initiativeRolled', {
    /** In activation order. */
    rolls: z.array(z.object({ mech, die: int, total: int, tieDice: dice })),
  }),
  variant('roundBegan', { round: tally, bonus: z.boolean() }),
  variant('zonesScored', { holders: z.array(side.nullable()), score: pair(tally) }),
  variant('roundEnded', { locksExpired: z.array(mech), reactionsRefreshed: z.array(mech) }),
  variant('conceded', { side, scope: z.enum(['game', 'match']) }),
  variant('gameEnded', { result: gameResult }),
  variant('matchEnded', { winner: side.nullable() }),
] as const;

const activationEvents = [
  variant('activationBegan', { mech, mp: tally, actions: tally, enraged: z.boolean() }),
  variant('activationClosed', { mech }),
  variant('activationEnded', { mech }),
  /** `freeThrough` names the Ability that paid for it. */
  variant('actionTaken', { mech, action, actionsLeft: tally, freeThrough: name.optional() }),
  variant('mpChanged', { mech, mp: tally, why: z.enum(['boost', 'ability', 'speedLost']), name: name.optional() }),
  variant('stoodUp', { mech, mp: tally }),
  variant('lockRolled', { mech, target: mech, die: int, total: int, eDef: int, locked: z.boolean() }),
  variant('overwatchSet', { mech, watch }),
  variant('stateGained', { mech, state: z.enum(['braced', 'prepared', 'prone', 'enraged', 'slowed']) }),
  variant('stateEnded', { mech, state: z.enum(['braced', 'prepared', 'enraged', 'slowed', 'overwatch']) }),
  variant('exposureChanged', { mech, exposed: tally }),

  /** `budget` is a Charge's own MP, and null for an ordinary move. */
  variant('moveDeclared', { mech, route, budget: tally.nullable() }),
  variant('watcherAnswered', { mech, shot: z.object({ step: tally, ammo }).nullable() }),
  variant('overwatchReached', { mech }),
  variant('stepped', { mech, to: hex, cost: tally, left: tally }),
  variant('chargeSlowed', { mech, budget: tally }),
  variant('moveEnded', { mech, cutShort: z.boolean() }),
  variant('displaced', { mech, to: hex, how: z.enum(['push', 'throw']) }),
] as const;

const attackEvents = [
  variant('attackDeclared', { mech, action: attackAction, targets: z.array(mech), volleys: z.array(volleyOrder) }),
  variant('reactionPassed', { mech }),
  variant('reactionSpent', { mech, reaction: z.enum(['overwatch', 'guard', 'evade', 'backupFire']) }),
  variant('defenceRaised', { mech, ...defence.shape }),
  variant('attackCommitted', { mech }),
  variant('attackEnded', { mech }),
  variant('loadUsed', { mech, weapon: mount, uses: tally }),
  variant('volleyBegan', {
    mech,
    target: mech,
    kind: volleyKind,
    weapon: z.string(),
    ammo,
    shots: tally,
    accuracy: int,
    ...conditionRoll.shape,
  }),
  variant('rerollSpent', { mech }),
  variant('hitRolled', { die: int, rerolled: int.optional(), total: int, evasion: int, hit: z.boolean() }),
  /** `die` is null when no roll is made; `struck` is null when the wall takes the hit. */
  variant('locationRolled', { mech, die: int.nullable(), named: location, struck: location.nullable() }),
  variant('penetrationRolled', { die: int, pen: int, armor: int, result: z.enum(['glance', 'full', 'critical']) }),
  /** `extra` is what a repeated critical effect added to `amount`. */
  variant('damageRolled', { dice, sides: int, bonus: int, extra: tally, amount: tally }),
] as const;

const harmEvents = [
  variant('partDamaged', { mech, part: location, amount: tally, left: tally, overflow: z.boolean(), cause }),
  variant('partDestroyed', { mech, part: location, cause }),
  variant('partRepaired', { mech, part: location, amount: tally, left: tally, name }),
  variant('criticalSuffered', { mech, part: location, cause }),
  variant('criticalEnded', { mech, part: location }),
  variant('mechDestroyed', { mech, cause, score: pair(tally) }),
  variant('heatChanged', {
    mech,
    heat: tally,
    change: int,
    why: z.enum([
      'weapon',
      'barrage',
      'charge',
      'hit',
      'leak',
      'vent',
      'stabilize',
      'stress',
      'ability',
      'shed',
      'enraged',
    ]),
    name: name.optional(),
  }),
  /** G2. How much of any excess Heat would be an enemy's doing. Null once Stress is settled. */
  variant('enemyHeatNoted', { mech, enemyHeat: z.object({ amount: tally, by: mech }).nullable() }),
  /** `relief` is what the pilot's skill took off the total. */
  variant('stressRolled', {
    mech,
    die: int,
    excess: tally,
    relief: int.optional(),
    result: z.enum(['slowed', 'exposed', 'meltdown']),
  }),
] as const;

const meleeEvents = [
  variant('exchangeBegan', { mech, target: mech, first: mech }),
  variant('diceShared', { mech, share }),
  variant('poolRolled', {
    mech,
    dice: z.array(poolDie).max(200),
    weapons: z.array(z.object({ source: meleeWeapon, weapon: name, ...conditionRoll.shape })),
  }),
  /** A null `part` is a Grapple. */
  variant('strikeDeclared', { mech, target: mech, die: dieIndex, weapon: z.string(), part: location.nullable() }),
  variant('strikeAnswered', { mech, parriedWith: z.array(dieIndex).nullable() }),
  variant('grappleRolled', { mech, target: mech, dice: pair(int), totals: pair(int), won: z.boolean() }),
  variant('diceLost', { mech, dice: z.array(dieIndex) }),
  variant('pushStopped', { mech }),
  variant('exchangeEnded', { grapplesCancelled: z.boolean() }),
] as const;

const battleEvents = [
  /** Follows `teamsRevealed`, in place of the roll-off. */
  variant('battleBegan', { setup: battleSetupSchema }),
  variant('wearCarried', { mech, ...condition }),
  variant('battleActionTaken', { mech, action: z.enum(BATTLE_ACTIONS), actionsLeft: tally }),
  variant('shieldPlaced', { mech, hex }),
  /** It takes the next ID, and waits to be placed. */
  variant('reinforcementCame', fielded.shape),
  /** The blow to each target follows, in this order. */
  variant('bombarded', { mech, hex, targets: z.array(mech) }),
  variant('mechExited', { mech }),
] as const;

/** Events are facts: each carries its dice, its result and its cause. */
export const eventSchema = z.discriminatedUnion('type', [
  ...matchEvents,
  ...activationEvents,
  ...attackEvents,
  ...harmEvents,
  ...meleeEvents,
  ...battleEvents,
]);

export type GameEvent = z.infer<typeof eventSchema>;
export type EventOf<T extends GameEvent['type']> = Extract<GameEvent, { type: T }>;
