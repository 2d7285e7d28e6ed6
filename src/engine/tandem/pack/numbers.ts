import { z } from 'zod';
import { count, diceText, modifier, positive } from '../../core/fields';

/** Deliberate changes of rule. */
export const optionsSchema = z.object({
  /** T30. Whether an Order that does damage is marked when called, and lands in the next round. */
  markedInDuels: z.boolean(),
  markedInCareers: z.boolean(),
});

/** Every tuning number. A `modifier` goes on the roll, so a bonus is negative (T2). */
export const numbersSchema = z.object({
  crew: z.object({ statDice: diceText, orderPoints: count() }),
  movement: z.object({ difficultCost: positive(9), freeMoveHeat: count(9) }),
  heat: z.object({ emptyDamage: count() }),
  attack: z.object({
    pastRange: modifier,
    /** A ranged weapon stops at so many times its Range. */
    longestRange: positive(4),
    aim: modifier,
    prone: modifier,
    cover: modifier,
    scanned: modifier,
  }),
  /** A Scan that passes by `secretMargin` or more also shows a secret. */
  scan: z.object({ range: positive(40), secretMargin: count(20) }),
  fire: z.object({ damage: diceText, rounds: positive(9) }),
  /** One more damage for each `squaresPerDamage`, rounded up. */
  charge: z.object({ squares: positive(20), squaresPerDamage: positive(9) }),
  /** An attack misses on a 1 of the `missDie`. */
  camouflage: z.object({ heat: count(), missDie: z.int().min(2).max(20) }),
  ace: z.object({
    damagePerEnemy: count(9),
    slowToNormal: count(),
    normalToSwift: count(),
    pushPercent: count(100),
    lastStandMetal: count(),
  }),
  /** A weapon fails to fire on a 1 of the `misfireDie`. */
  gearhead: z.object({
    spareRange: positive(20),
    extraDamage: count(9),
    misfireDie: z.int().min(2).max(20),
    spareParts: diceText,
  }),
  repairs: z.object({ metal: diceText, heat: diceText }),
  duel: z.object({ crews: positive(3), rounds: positive(20), beaconPoints: count(), killPoints: count() }),
  /** A career is won with no more than `missionsToSpare` failed. */
  career: z.object({ rounds: positive(30), missionsToSpare: count(9) }),
});
export type Numbers = z.infer<typeof numbersSchema>;
