import { z } from 'zod';
import { id, name } from '../../core/fields';
import { MOST_COLUMNS, MOST_ROWS } from '../../core/square';

export const LEAST_SIZE = 6;

const row = z
  .string()
  .min(LEAST_SIZE)
  .max(MOST_COLUMNS)
  .regex(/^[.Wlrf12EB]*$/, 'a row must be made of the letters . W l r f 1 2 E B');

export const mapSchema = z.object({
  format: z.literal('ironsprue/map'),
  version: z.literal(1),
  system: z.literal('tandem'),
  id,
  name,
  description: z.string().max(300).optional(),
  use: z.enum(['duel', 'mission']),
  /** A letter for each square: see `TERRAINS`. */
  terrain: z
    .array(row)
    .min(LEAST_SIZE)
    .max(MOST_ROWS)
    .refine((rows) => rows.every(({ length }) => length === rows[0]?.length), 'all rows must be of one length'),
});
export type GameMap = z.infer<typeof mapSchema>;
