import { z } from 'zod';
import { SIDES } from './sides';

// Apart from `sides.ts`, so that a worker that checks no input need not load zod.
export const side = z.literal(SIDES);

export const pair = <T extends z.ZodType>(each: T): z.ZodTuple<[T, T], null> => z.tuple([each, each]);
