import { z } from 'zod';
import {
  armSchema,
  backSchema,
  chassisSchema,
  equipmentSchema,
  headSchema,
  legsSchema,
  loadSchema,
  pilotSchema,
} from '../pack/catalogue';
import { buildSchema } from '../pack/buildSchema';
import { location, mount } from './terms';
import { perksSchema } from '../battle/setup';

const gearSchema = z.object({ item: equipmentSchema, load: loadSchema.optional() });
export type Gear = z.infer<typeof gearSchema>;

/** A build with everything looked up: what is fixed about a mech for a whole game. Never mutated. */
export const specSchema = z.object({
  name: buildSchema.shape.name,
  paint: buildSchema.shape.paint,
  emblem: buildSchema.shape.emblem,
  pilot: pilotSchema,
  parts: z.object({
    core: chassisSchema,
    head: headSchema,
    rightArm: armSchema,
    leftArm: armSchema,
    legs: legsSchema,
    back: backSchema,
  }),
  gear: z.partialRecord(mount, gearSchema),
  weight: z.int(),
  /** C7. The part struck by each face of a d20, from 1. */
  hitTable: z.array(location).length(20),
  /** Only in a battle. */
  perks: perksSchema.optional(),
});
export type Spec = z.infer<typeof specSchema>;
