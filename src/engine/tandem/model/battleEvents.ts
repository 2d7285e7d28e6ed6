import { z } from 'zod';
import { count, id } from '../../core/fields';
import { side } from '../../core/sideSchemas';
import { variant } from '../../core/variant';
import { seat, SECRETS, speed } from '../pack/terms';
import { ACTION_TYPES } from './commands';
import {
  amount,
  blow,
  check,
  declaration,
  face,
  faces,
  ids,
  mark,
  once,
  spec,
  signedAmount,
  square,
  squares,
  target,
  unitId,
  veil,
} from './terms';

const unit = unitId;
/** The unit's stat block was hidden when this happened, so the players see the event without what it would give away. */
const veiled = z.boolean();

/** All that happens between a round's beginning and its end. Saves hold them, so none may change its meaning. */
export const BATTLE_EVENTS = [
  /** `ranking` is T5's order within a speed, and `first` declares first. */
  variant('roundBegan', { round: count(), ranking: z.array(unitId).max(100), first: side }),
  variant('upkeepDone', { step: z.enum(['repairs', 'heat', 'reactions']) }),
  variant('declared', { side, declarations: z.array(declaration).max(60) }),
  variant('turnBegan', { unit, seat, speed }),
  variant('turnEnded', { unit, seat }),
  variant('roundEnded', { round: count() }),

  /** The turn's Action is spent, at this speed. The events after it tell what it did. */
  variant('acted', { unit, seat, action: z.enum(ACTION_TYPES), speed }),
  variant('heatSpent', {
    unit,
    amount,
    cause: z.enum(['move', 'thrusters', 'weapon', 'module', 'camouflage', 'fastHands', 'drain']),
  }),
  variant('usedOnce', { unit, what: once }),

  variant('moveBegan', { unit, route: squares, kind: z.enum(['walk', 'leap']), free: z.boolean() }),
  /** The next squares of the route. `straight` is the length of the straight stretch that they end in. */
  variant('stepped', { unit, route: squares, straight: count() }),
  variant('moveEnded', { unit, halted: z.boolean() }),
  variant('stoodUp', { unit, free: z.boolean() }),
  variant('pushed', { unit, to: square, cause: z.enum(['shove', 'landing', 'crowded']) }),
  variant('jumped', { unit, module: id }),
  variant('left', { unit }),
  /** T11. `item` is null if the wreck had nothing to give, and `spec` if the item went to the stores. */
  variant('salvaged', { unit, square, item: id.nullable(), spec: spec.nullable() }),
  variant('crateTaken', { unit, square, order: id.nullable() }),

  variant('aimed', { unit, seat }),
  variant('overwatchSet', { unit, seat, weapon: id }),
  variant('overwatchPassed', { unit, seat }),
  /** The character's Reaction is spent, on Overwatch if there is no module. */
  variant('reacted', { unit, seat, module: id.nullable() }),
  variant('coverTaken', { unit }),
  variant('camouflaged', { unit }),
  variant('hid', { unit }),
  variant('exposed', { unit, camouflage: z.enum(['kept', 'ended']) }),
  variant('knockedProne', { unit }),
  /** A net has no holder. */
  variant('held', { unit, by: unitId.nullable() }),
  variant('freed', { unit, cause: z.enum(['brokeFree', 'parted']) }),
  variant('disabled', { unit, system: id.nullable(), turns: count(999), sides: face, faces, veiled }),
  variant('enabled', { unit, cause: z.enum(['expired', 'removed']) }),
  /** T28. `system` is out for the next mission. */
  variant('machinePushed', { unit, heat: amount, system: id.nullable() }),
  variant('checked', {
    unit,
    seat,
    purpose: z.enum(['shove', 'grapple', 'breakFree', 'scan', 'hide', 'quickRepairs']),
    against: unitId.nullable(),
    check,
    veiled,
  }),
  variant('scanned', { unit, by: unitId }),
  /** T18. More of an enemy is known: `veil` is what is still hidden, and `harpooned` what its harpoons disable. */
  variant('unveiled', { unit, veil, spec, orders: ids, harpooned: z.array(id.nullable()).max(99) }),
  variant('secretActed', { unit, effect: z.enum(SECRETS), amount }),

  /** `from` is the mech's square or its turret's, and `at` the target's. */
  variant('attackBegan', { unit, seat, weapon: id, target, from: square, at: square, reaction: z.boolean() }),
  variant('misfireRolled', { unit, face, sides: face, failed: z.boolean() }),
  variant('camouflageRolled', { unit, seat, face, sides: face, missed: z.boolean() }),
  variant('attackRolled', { unit, seat, check, veiled }),
  /** Dice of damage, for an attack or for all that an area strikes. `bonuses` are added to them. A graze has no dice. */
  variant('damageRolled', {
    by: unitId.nullable(),
    item: id.nullable(),
    sides: face,
    faces,
    bonuses: z
      .array(
        z.object({
          cause: z.enum(['number', 'experimentalTech', 'againstTheOdds', 'charge', 'frenzy']),
          amount: signedAmount,
        }),
      )
      .max(9),
    total: amount,
  }),
  variant('damageReduced', { unit, amount, cause: z.enum(['plating', 'lastStand']) }),
  /** It joins the end of `battle.blows`. The next three concern the first of them. */
  variant('blowDealt', { blow }),
  variant('blowSoftened', { unit, sides: face, faces, amount }),
  variant('blowVoided', { unit, cause: z.enum(['gone', 'emergencyRepair']) }),
  variant('damaged', { ...blow.shape, underHalf: z.boolean() }),
  variant('repaired', {
    unit,
    restore: z.enum(['metal', 'heat']),
    cause: z.enum(['drone', 'quickRepairs', 'spareParts', 'secret']),
    sides: face,
    faces,
    amount,
    underHalf: z.boolean(),
  }),
  /** `salvage` is what its wreck may give, and null if it leaves none. */
  variant('destroyed', { unit, by: unitId.nullable(), square, salvage: ids.nullable(), veiled }),

  variant('orderCalled', { unit, order: id, squares }),
  variant('orderMarked', { mark }),
  /** The first of `battle.marks`. */
  variant('markLanded', { mark }),
  /** Of a Self Destruct Button, a Firebomb, or with no module an enemy's secret. */
  variant('blast', { unit, module: id.nullable(), squares }),
  variant('smokeLaid', { squares, until: count() }),
  /** Flammable squares are `lasting`, and burn until they are put out. */
  variant('fireLit', { squares, until: count(), lasting: squares }),
  variant('firePutOut', { unit, squares }),
  variant('cleared', { smoke: squares, fire: squares }),
  /** `unit` put it down, or with none it was just called. */
  variant('coverPlaced', { order: id, squares, unit: unitId.nullable() }),
  variant('coverLifted', { unit, order: id, squares }),
  variant('turretPlaced', { square, side, weapon: id }),
  variant('turretManned', { unit, square }),
  variant('turretDestroyed', { square }),
  variant('droneSent', { unit, order: id }),
  variant('droneDestroyed', { unit }),
  /** T29. The unit's mech is now this spare. */
  variant('spareLanded', { unit, spec, square }),
] as const;
