import { z } from 'zod';
import { count, id, name, positive } from '../../core/fields';
import { place } from '../board/mapSchema';
import { machineStats } from './catalogue';

/** O1. */
export const MOST_ENEMIES = 8;
/** With captives and parked mechs. */
export const MOST_FORCES = 16;

const ids = z.array(id).max(12);
const story = z.string().max(1200);
const enemy = z.object({ id, name, drawing: id.optional() });
const machine = enemy.extend({ ...machineStats, weapons: ids, systems: ids });

/** O1. What the GM fields. A captive is `infantry` too. */
export const enemySchema = z.discriminatedUnion('kind', [
  machine.extend({ kind: z.literal('mech'), pilotWeapons: ids }),
  machine.extend({ kind: z.literal('drone') }),
  enemy.extend({ kind: z.literal('infantry'), pilotWeapons: ids }),
]);

/**
 * O34. `hold`: each terminal that the squad holds as a round ends counts one. `sabotage`: each of the map's works that it
 * wrecks. `rescue`: each captive who leaves by an exit. `escape`: each of its pilots who does.
 */
export const goalSchema = z.object({ kind: z.enum(['hold', 'sabotage', 'rescue', 'escape']), count: positive() });

/** `won` and `lost` are read out afterwards. A sortie plays those that it draws in order of `danger`. */
export const battleSchema = z.object({
  id,
  name,
  briefing: story,
  won: story,
  lost: story,
  danger: count(9),
  map: id,
  goal: goalSchema,
  /** Each arrives as its `round` begins, against a squad of at least so many `pilots`. A `parked` mech is empty. */
  forces: z
    .array(
      z.object({
        enemy: id,
        role: z.enum(['enemy', 'captive', 'parked']),
        ...place,
        round: positive(30),
        pilots: positive(4).optional(),
      }),
    )
    .max(MOST_FORCES),
});

export type Enemy = z.infer<typeof enemySchema>;
export type Goal = z.infer<typeof goalSchema>;
export type BattlePlan = z.infer<typeof battleSchema>;
