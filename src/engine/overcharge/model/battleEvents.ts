import { z } from 'zod';
import { count, id, modifier } from '../../core/fields';
import { side } from '../../core/sideSchemas';
import { variant } from '../../core/variant';
import { damageType, LASTING_EFFECTS } from '../pack/terms';
import { ACTION_TYPES } from './commands';
import { amount, check, damageCause, face, faces, hex, hexes, slot, techEffect, unitId } from './terms';

const unit = unitId;
const by = unitId.nullable();
const signed = z.int().min(-9999).max(9999);

/** All that happens between a round's beginning and its end. Saves hold them, so none may change its meaning. */
export const BATTLE_EVENTS = [
  variant('roundBegan', { round: count() }),
  /** `unit` is the character, and `ap` is what is left after the `owed`. */
  variant('turnBegan', { unit, ap: count(), owed: count() }),
  variant('turnEnded', { unit }),
  variant('roundEnded', { round: count() }),

  /** `unit` is the mech, or the pilot on foot. The events after it tell what the action did. */
  variant('acted', { unit, action: z.enum(ACTION_TYPES), item: id.nullable(), ap: count() }),
  variant('overcharged', { unit, ap: count() }),
  /** Negative for Heat that is removed. */
  variant('heatChanged', {
    unit,
    amount: signed,
    cause: z.enum(['overcharge', 'self', 'attack', 'tech', 'rodeo', 'stabilize', 'shutDown']),
  }),
  /** A use of a Limited, Loading or Thrown item. */
  variant('gearUsed', { unit, slot, spent: z.boolean(), unloaded: z.boolean(), thrownTo: hex.nullable() }),
  variant('reloaded', { unit }),
  variant('pickedUp', { unit, slot }),
  variant('braced', { unit, amount }),
  variant('disengaged', { unit }),
  variant('shutDown', { unit }),
  variant('bootedUp', { unit }),
  variant('stoodUp', { unit }),

  /** `speed` is what the turn has to spend, with the Moves just taken. A flight's route is the one hex that it ends on. */
  variant('moveBegan', { unit, route: hexes, altitude: count().nullable(), speed: amount }),
  /** The next hexes of the route. */
  variant('stepped', { unit, route: hexes, cost: amount }),
  /** `heading` is the line that the Speed left must keep to, as axial steps. */
  variant('flew', {
    unit,
    from: hex,
    hex,
    altitude: count(),
    cost: amount,
    heading: z.tuple([modifier, modifier]).nullable(),
  }),
  variant('moveEnded', { unit, halted: z.boolean() }),
  variant('teleported', { unit, from: hex, hex }),
  variant('knockedBack', { unit, route: hexes }),
  /** It is still in the air if `altitude` is left. `hexes` is how far it has fallen in all. */
  variant('fell', { unit, hexes: count(), altitude: count() }),
  variant('knockedProne', { unit }),
  variant('left', { unit }),

  /** `character` owes the AP. */
  variant('reacted', { unit, character: unitId, ap: count(), cause: z.enum(['breakAway', 'sentry']) }),
  variant('reactionPassed', { unit }),
  /** `hexes` is its area, and is empty for one target. */
  variant('attackBegan', {
    unit,
    weapon: id,
    from: hex,
    at: hex,
    hexes,
    targets: z.array(unitId).max(100),
    thrown: z.boolean(),
  }),
  variant('damageRolled', { cause: damageCause, by, sides: face, faces, bonus: signed, total: amount }),
  variant('dodged', { unit, total: amount, processing: count() }),
  /** `total` less `hull`, `brace` and `shield` is the `amount`. */
  variant('damaged', {
    unit,
    by,
    cause: damageCause,
    damageType,
    total: amount,
    hull: amount,
    brace: amount,
    shield: amount,
    amount,
  }),
  /** O15. The die picks among the gear that was left. */
  variant('trauma', { unit, slot, item: id, face: count(), sides: count() }),
  /** `hexes` is its wreck. Its pilot is put out by an event of their own. */
  variant('destroyed', { unit, by, cause: z.enum(['hp', 'trauma', 'meltdown']), hexes }),
  /** O17. `hexes` is the explosion. */
  variant('meltedDown', { unit, hexes }),
  /** `hazard` is its name. */
  variant('hazardMet', { unit, hex, hazard: id }),
  variant('hazardChecked', { unit, check }),
  /** They die as round `until` ends. */
  variant('downed', { unit, by, until: count() }),
  variant('died', { unit, by, cause: z.enum(['damage', 'untreated', 'meltdown', 'rodeo']) }),
  variant('helpedUp', { unit, by: unitId, damage: amount }),

  /** With no check it succeeded without one. */
  variant('techUsed', { unit, target: unitId, system: id, check: check.nullable() }),
  variant('effectBegan', { unit, effect: techEffect }),
  variant('effectEnded', {
    unit,
    effect: z.enum(LASTING_EFFECTS),
    cause: z.enum(['expired', 'stabilize', 'shutDown']),
  }),
  variant('stunned', { unit }),
  variant('stunEnded', { unit }),
  variant('mended', { unit, amount }),

  variant('mounted', { unit, mech: unitId }),
  variant('dismounted', { unit, mech: unitId, hex, cause: z.enum(['chosen', 'ejected', 'rodeo']) }),
  variant('rodeoRolled', {
    unit,
    mech: unitId,
    face,
    bonus: signed,
    result: z.enum(['enter', 'gut', 'thrown', 'killed']),
  }),

  variant('doorMoved', { unit, thing: slot, open: z.boolean() }),
  variant('terminalTaken', { unit, thing: slot, side }),
  variant('worksWrecked', { unit, thing: slot }),
  /** `pilot` gains a repair. */
  variant('cargoTaken', { unit, thing: slot, pilot: unitId }),
] as const;
