import { z } from 'zod';
import { id, list, modifier, positive } from '../../core/fields';
import { LOCATIONS } from '../../ironsprue/pack/build';

const condition = <K extends string, S extends z.ZodRawShape>(
  kind: K,
  shape: S,
): z.ZodObject<{ kind: z.ZodLiteral<K>; not: z.ZodOptional<z.ZodBoolean> } & S> =>
  z.object({ kind: z.literal(kind), not: z.boolean().optional(), ...shape });

const least = positive(9).default(1);
/** `arm` is either. */
const part = z.enum([...LOCATIONS, 'arm']);

export const conditionSchema = z.discriminatedUnion('kind', [
  condition('mark', { mark: id, least: modifier.default(1) }),
  /** It is held for this mission. */
  condition('reserve', { reserve: id }),
  /** A pilot who stands has it. */
  condition('kit', { kit: id }),
  condition('background', { background: id }),
  /** So many of the company's mechs lie destroyed. */
  condition('mechsLost', { least }),
  /** One of the company's mechs has lost this part. */
  condition('broken', { part }),
  /** So many pilots are Down and Out, or dead and not yet replaced. */
  condition('pilotsDown', { least }),
  /** So many pilots have died in the whole operation. */
  condition('deaths', { least }),
  /** As one of the operation's mechs ended its last battle. */
  condition('destroyed', { mech: id }),
  condition('maimed', { mech: id, part }),
  condition('battleWon', { battle: id }),
  condition('missionWon', { mission: id }),
]);
export type Condition = z.infer<typeof conditionSchema>;

/** All must hold. */
export const conditionsSchema = list(conditionSchema, 12).default([]);
