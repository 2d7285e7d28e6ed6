import { z } from 'zod';
import { count, id, name } from '../../core/fields';
import { characterSchema } from '../../core/people';

export const [LEAST_PILOTS, MOST_PILOTS] = [2, 4];

const ids = z.array(id).max(12);

/** O2. A pilot and their mech. `hull`, `processing` and `engineering` are the pilot's points, on top of the frame's. */
export const buildSchema = z.object({
  name,
  pilot: characterSchema,
  frame: id,
  hull: count(9),
  processing: count(9),
  engineering: count(9),
  weapons: ids,
  systems: ids,
  directive: id.nullable(),
  pilotWeapons: ids,
});

export const buildsSchema = z.array(buildSchema).max(MOST_PILOTS);

/** A ready-made squad. `plan` says how it wins. */
export const squadSchema = z.object({ id, name, plan: z.string().max(300), builds: buildsSchema });

export type Build = z.infer<typeof buildSchema>;
export type Squad = z.infer<typeof squadSchema>;
