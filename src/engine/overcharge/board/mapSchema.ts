import { z } from 'zod';
import { count, id, name } from '../../core/fields';
import { COLUMNS, ROWS } from '../../core/hex';
import { damageType } from '../pack/terms';

export const LEAST_SIZE = 6;
export const MOST_THINGS = 30;
export const HAZARD_LETTERS = ['x', 'y', 'z'] as const;

export const place = { column: count(COLUMNS - 1), row: count(ROWS - 1) };

const rows = (pattern: RegExp, wanted: string): z.ZodArray<z.ZodString> =>
  z
    .array(z.string().min(LEAST_SIZE).max(COLUMNS).regex(pattern, `a row must be made of ${wanted}`))
    .min(LEAST_SIZE)
    .max(ROWS)
    .refine((all) => all.every(({ length }) => length === all[0]?.length), 'all rows must be of one length');

/** O11. With `check`, an Engineering check prevents it. */
const hazardSchema = z.object({
  letter: z.enum(HAZARD_LETTERS),
  name,
  severity: z.enum(['minor', 'major', 'extreme']),
  type: damageType,
  check: z.boolean(),
});

/**
 * O23. What an Interact of `ap` works on, from its hex or the next. A `door` opens or shuts, and is a reinforced wall
 * while shut. A `terminal` is taken, `works` are wrecked, and `cargo` gives a repair.
 */
const thingSchema = z.object({
  kind: z.enum(['door', 'terminal', 'works', 'cargo']),
  ...place,
  ap: count(3),
  /** Only a character on foot can use it. */
  onFoot: z.boolean(),
});

export const mapSchema = z.object({
  format: z.literal('ironsprue/map'),
  version: z.literal(1),
  system: z.literal('overcharge'),
  id,
  name,
  description: z.string().max(300).optional(),
  use: z.enum(['duel', 'sortie']),
  /** A letter for each hex: see `TERRAINS`. `x`, `y` and `z` are the map's hazards. */
  terrain: rows(/^[.rwWi12Exyz]*$/, 'the letters . r w W i 1 2 E x y z'),
  height: rows(/^\d*$/, 'digits'),
  hazards: z.array(hazardSchema).max(HAZARD_LETTERS.length),
  things: z.array(thingSchema).max(MOST_THINGS),
});
export type GameMap = z.infer<typeof mapSchema>;
export type Hazard = z.infer<typeof hazardSchema>;
export type Thing = z.infer<typeof thingSchema>;
