import { z } from 'zod';
import { aimFields } from '../../core/aims';
import { mapSchema } from '../board/mapSchema';
import { readyRosterSchema, rosterSchema } from './buildSchema';
import {
  armSchema,
  backSchema,
  chassisSchema,
  equipmentSchema,
  headSchema,
  legsSchema,
  loadSchema,
  pilotSchema,
  runnerSchema,
} from './catalogue';
import { id, name } from '../../core/fields';
import { numbersSchema, optionsSchema } from './numbers';

const list = <T extends z.ZodType>(schema: T): z.ZodArray<T> => z.array(schema).max(500);

/** The shape of a rules pack. `packFaults` checks what a shape cannot. */
export const packSchema = z.object({
  format: z.literal('ironsprue/rules'),
  version: z.literal(1),
  id,
  name,
  options: optionsSchema,
  numbers: numbersSchema,
  runners: list(runnerSchema),
  chassis: list(chassisSchema),
  heads: list(headSchema),
  arms: list(armSchema),
  legs: list(legsSchema),
  backs: list(backSchema),
  equipment: list(equipmentSchema),
  loads: list(loadSchema),
  pilots: list(pilotSchema),
  kits: rosterSchema,
  rosters: z.array(readyRosterSchema).max(50).default([]),
  maps: list(mapSchema).min(1),
  ...aimFields,
});
export type Pack = z.infer<typeof packSchema>;
