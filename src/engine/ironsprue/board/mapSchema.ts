import { z } from 'zod';
import { COLUMNS, ROWS } from '../../core/hex';

export const MOST_ZONES = 12;

const rows = (pattern: RegExp, wanted: string): z.ZodArray<z.ZodString> =>
  z.array(z.string().regex(pattern, `a row must be ${COLUMNS} ${wanted}`)).length(ROWS, `there must be ${ROWS} rows`);

export const mapSchema = z.object({
  format: z.literal('ironsprue/map'),
  version: z.literal(1),
  id: z.string().min(1).max(60),
  name: z.string().min(1).max(60),
  description: z.string().max(300).optional(),
  /** J1. Played only when it is chosen. */
  extra: z.boolean().optional(),
  terrain: rows(/^[.fwslH]{32}$/, 'of the letters . f w s l H'),
  height: rows(/^\d{32}$/, 'digits'),
  /** Each zone's centre, as `[col, row]`. */
  zones: z
    .array(
      z.tuple([
        z
          .int()
          .min(0)
          .max(COLUMNS - 1),
        z
          .int()
          .min(0)
          .max(ROWS - 1),
      ]),
    )
    .max(MOST_ZONES),
});
export type GameMap = z.infer<typeof mapSchema>;
