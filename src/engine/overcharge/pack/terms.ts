import { z } from 'zod';
import { DICE_SUM_FORM, type DiceSum, diceSum, readDiceSum } from '../../core/dice';

export const LARGEST_SIZE = 4;

/** O12. */
export const damageType = z.enum(['kinetic', 'energy']);
export type DamageType = z.infer<typeof damageType>;

/** O2. The stats that a pilot shares points among. */
export const SKILLS = ['hull', 'processing', 'engineering'] as const;
export type Skill = (typeof SKILLS)[number];

const isFlat = (text: string): boolean => /^\d{1,2}$/.test(text);

export const readDamage = (text: string): DiceSum | null =>
  isFlat(text) ? { count: 0, sides: 1, bonus: Number(text) } : readDiceSum(text);

/** Dice, or a plain number. */
export const damageText = z
  .string()
  .refine((text) => readDamage(text) !== null, `must be a number from 0 to 99, or ${DICE_SUM_FORM}`);

/** For text that a schema has already passed. */
export const damageSum = (text: string): Readonly<DiceSum> =>
  isFlat(text) ? { count: 0, sides: 1, bonus: Number(text) } : diceSum(text);

/**
 * O29. The tech effects that last. `slowed` takes its amount off Speed, `exposed` takes away Hull, `jammed` stops ranged
 * weapons, `burning` gives its amount of Heat as each turn begins, and `shielded` takes its amount off all damage.
 */
export const LASTING_EFFECTS = ['slowed', 'exposed', 'jammed', 'burning', 'shielded'] as const;
export type LastingEffect = (typeof LASTING_EFFECTS)[number];

/** O29. What a tech action does. `cool`, `repair` and `shielded` are for one's own side, and the rest for enemies. */
export const TECH_RESULTS = ['heat', 'stun', 'shutDown', 'prone', 'cool', 'repair', ...LASTING_EFFECTS] as const;
export type TechResult = (typeof TECH_RESULTS)[number];

export const isFriendly = (result: TechResult): boolean =>
  result === 'cool' || result === 'repair' || result === 'shielded';
