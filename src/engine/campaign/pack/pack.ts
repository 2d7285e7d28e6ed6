import { z } from 'zod';
import { aimFields } from '../../core/aims';
import { id, list, name } from '../../core/fields';
import { packLookup } from '../../core/packLookup';
import { characterSchema } from '../../core/people';
import { packSchema as tableSchema } from '../../ironsprue/pack/pack';
import { operationSchema } from '../operation/operation';
import { backgroundSchema, downtimeActionSchema, kitSchema, reserveSchema, triggerSchema } from './catalogue';
import { numbersSchema } from './numbers';

export const MOST_OPERATIONS = 20;

/** The shape of a rules pack. */
export const packSchema = z.object({
  format: z.literal('ironsprue/rules'),
  version: z.literal(1),
  system: z.literal('campaign'),
  id,
  name,
  numbers: numbersSchema,
  triggers: list(triggerSchema).min(1),
  backgrounds: list(backgroundSchema).min(1),
  kit: list(kitSchema),
  reserves: list(reserveSchema),
  downtime: list(downtimeActionSchema),
  /** What dealt pilots and companies are called. */
  names: z.object({ pilots: list(characterSchema.shape.name).min(1), companies: list(name).min(1) }),
  operations: list(operationSchema, MOST_OPERATIONS),
  /** The Ironsprue pack that battles are fought under. */
  table: tableSchema,
  ...aimFields,
});
export type Pack = z.infer<typeof packSchema>;

export const LISTS = ['triggers', 'backgrounds', 'kit', 'reserves', 'downtime', 'operations'] as const;

export const { indexOf, itemOf } = packLookup<Pack, (typeof LISTS)[number]>(LISTS);
