import { z } from 'zod';
import { count, name } from './fields';

export const player = z.object({ name });

/** Someone in the game's story. `face` numbers a drawing. */
export const characterSchema = z.object({ name: z.string().min(1).max(40), face: count(9999) });
export type Character = z.infer<typeof characterSchema>;
