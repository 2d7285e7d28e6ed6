import { z } from 'zod';
import { aimFields } from '../../core/aims';
import { id, list, name } from '../../core/fields';
import { mapSchema } from '../board/mapSchema';
import { chassisSchema, moduleSchema, orderSchema, templateSchema, weaponSchema } from './catalogue';
import { enemySchema, missionSchema } from './missions';
import { numbersSchema, optionsSchema } from './numbers';

export const MOST_MISSIONS = 20;

/** The shape of a rules pack. `packFaults` checks what a shape cannot. Weapons and modules share one set of IDs. */
export const packSchema = z.object({
  format: z.literal('ironsprue/rules'),
  version: z.literal(1),
  system: z.literal('tandem'),
  id,
  name,
  options: optionsSchema,
  numbers: numbersSchema,
  chassis: list(chassisSchema).min(1),
  weapons: list(weaponSchema),
  modules: list(moduleSchema),
  orders: list(orderSchema),
  templates: list(templateSchema),
  enemies: list(enemySchema),
  /** A career plays them in this order. */
  missions: list(missionSchema, MOST_MISSIONS),
  maps: list(mapSchema).min(1),
  ...aimFields,
});
export type Pack = z.infer<typeof packSchema>;
