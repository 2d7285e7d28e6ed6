import { z } from 'zod';
import { id, list, modifier, positive } from '../../core/fields';
import { LOCATIONS } from '../../ironsprue/pack/build';
import { grade, sentence, tier } from '../pack/terms';

/**
 * `involved` is whoever rolled or helped, and where there was no roll, all who stand. `one` is whoever rolled alone, and
 * otherwise one of the involved, by a die.
 */
const who = z.enum(['involved', 'one', 'all']).default('involved');
export type Who = z.infer<typeof who>;

const effect = <K extends string, S extends z.ZodRawShape>(
  kind: K,
  shape: S,
): z.ZodObject<{ kind: z.ZodLiteral<K> } & S> => z.object({ kind: z.literal(kind), ...shape });

export const effectSchema = z.discriminatedUnion('kind', [
  effect('harm', { grade, who }),
  /** To the pilots' mechs. It never takes a Core's last point. */
  effect('damage', { part: z.enum(LOCATIONS), amount: positive(999), who }),
  /** 1 Difficulty on the pilot's next check. */
  effect('rattle', { who }),
  /** Repairs gained or lost for the mission. */
  effect('repairs', { by: modifier, who }),
  /** Won between missions, or with `next`, it is held for the next mission. */
  effect('reserve', { reserve: id, next: z.boolean().optional(), tier: tier.optional() }),
  /** With none named, the oldest that is held. */
  effect('loseReserve', { reserve: id.optional() }),
  /** Adds to a named count, which conditions read. It lasts for the whole operation. */
  effect('mark', { mark: id, by: modifier.default(1) }),
  effect('rest', {}),
  /** N13. A chance to change loadouts. */
  effect('refit', {}),
  /** N5. Failed approaches open again. */
  effect('circumstances', {}),
]);
export type Effect = z.infer<typeof effectSchema>;

export const MOST_EFFECTS = 20;
export const effectsSchema = list(effectSchema, MOST_EFFECTS).default([]);

/** What is stated before it is suffered: a consequence or a price. */
export const costSchema = z.object({ text: sentence, effects: effectsSchema });
export type Cost = z.infer<typeof costSchema>;
