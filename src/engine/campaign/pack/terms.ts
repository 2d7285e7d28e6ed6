import { z } from 'zod';

/** N12. */
export const SKILLS = ['hull', 'agility', 'systems', 'engineering'] as const;
export const skill = z.enum(SKILLS);
export type Skill = z.infer<typeof skill>;

/** N14. */
export const GRADES = ['slight', 'serious', 'catastrophic'] as const;
export const grade = z.enum(GRADES);
export type Grade = z.infer<typeof grade>;

/** N4. Difficult is not among them, since it is a die that goes with any of them. */
export const STAKES = ['normal', 'risky', 'heroic'] as const;
export const stakes = z.enum(STAKES);
export type Stakes = z.infer<typeof stakes>;

/** N24. A Reinforcements reserve brings a light, a medium or a heavy kit. */
export const tier = z.literal([1, 2, 3]);

export const title = z.string().min(1).max(120);
export const sentence = z.string().min(1).max(400);
export const MOST_PROSE = 4000;
export const prose = z.string().min(1).max(MOST_PROSE);
