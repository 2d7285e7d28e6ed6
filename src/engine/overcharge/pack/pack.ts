import { z } from 'zod';
import { aimFields } from '../../core/aims';
import { id, list, name } from '../../core/fields';
import { mapSchema } from '../board/mapSchema';
import { battleSchema, enemySchema } from './battles';
import { frameSchema, systemSchema, weaponSchema } from './catalogue';
import { numbersSchema } from './numbers';
import { squadSchema } from './squad';

/** The shape of a rules pack. `packFaults` checks what a shape cannot. Weapons, systems and directives share one set of IDs. */
export const packSchema = z.object({
  format: z.literal('ironsprue/rules'),
  version: z.literal(1),
  system: z.literal('overcharge'),
  id,
  name,
  numbers: numbersSchema,
  frames: list(frameSchema).min(1),
  weapons: list(weaponSchema),
  systems: list(systemSchema),
  directives: list(systemSchema),
  squads: list(squadSchema, 20),
  enemies: list(enemySchema),
  battles: list(battleSchema, 40),
  maps: list(mapSchema).min(1),
  ...aimFields,
});
export type Pack = z.infer<typeof packSchema>;
