import { z } from 'zod';

/** Every game has two sides. Where there is a GM, the GM is one of them. */
export const SIDES = [0, 1] as const;
export const side = z.literal(SIDES);
export type Side = z.infer<typeof side>;
export const opponent = (of: Side): Side => (of === 0 ? 1 : 0);

export const pair = <T extends z.ZodType>(each: T): z.ZodTuple<[T, T], null> => z.tuple([each, each]);
