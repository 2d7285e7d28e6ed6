import { z } from 'zod';

/** One member of a union told apart by `type`. */
export function variant<T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
): z.ZodObject<{ type: z.ZodLiteral<T> } & S> {
  return z.object({ type: z.literal(type), ...shape });
}
