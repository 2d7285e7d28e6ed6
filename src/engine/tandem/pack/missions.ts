import { z } from 'zod';
import { count, id, name, positive } from '../../core/fields';
import { MOST_COLUMNS, MOST_ROWS } from '../../core/square';
import { SECRETS, trait } from './terms';

const stat = positive(20);
const ids = z.array(id).max(12);
const story = z.string().max(1200);

/**
 * T25. What the GM fields, and what the players guard. An `ordinary` one is a Pilot alone, who uses all its weapons
 * with Prowess. An `elite` has a full crew. A `structure` takes no turn.
 */
export const enemySchema = z.object({
  id,
  name,
  drawing: id.optional(),
  rank: z.enum(['ordinary', 'elite', 'structure']),
  prowess: stat,
  precision: stat.optional(),
  metal: positive(),
  heat: positive(),
  move: count(20),
  trait,
  weapons: ids,
  modules: ids,
  orders: ids,
  secret: z.enum(SECRETS).optional(),
  secretAmount: positive().optional(),
});

/**
 * `defeat`: destroy the targets, or every enemy if none is one. `scan`: Scan every target. `recover`: reach `count`
 * crates. `hold`: alone hold the beacon as `count` rounds end. `protect`: keep an ally standing for `count` rounds.
 * `escape`: take `count` mechs through the exits.
 */
export const goalSchema = z.object({
  kind: z.enum(['defeat', 'scan', 'recover', 'hold', 'protect', 'escape']),
  count: positive(30).optional(),
});

const place = { column: count(MOST_COLUMNS - 1), row: count(MOST_ROWS - 1) };

export const battleSchema = z.object({
  name,
  text: story,
  map: id,
  goal: goalSchema,
  /** The round limit, if not the usual one. */
  rounds: positive(30).optional(),
  /** Each arrives as its `round` begins, in a career of at least so many `crews`. */
  forces: z
    .array(
      z.object({
        enemy: id,
        role: z.enum(['enemy', 'target', 'ally']),
        ...place,
        round: positive(30),
        crews: positive(3).optional(),
      }),
    )
    .max(24),
  /** A crew that reaches a crate takes it, and the Order in it if there is one (T19). */
  crates: z.array(z.object({ ...place, order: id.optional() })).max(12),
});

/** `won` and `lost` are read out afterwards. */
export const missionSchema = z.object({
  id,
  name,
  briefing: story,
  won: story,
  lost: story,
  battles: z.array(battleSchema).min(1).max(3),
});

export type Enemy = z.infer<typeof enemySchema>;
export type Goal = z.infer<typeof goalSchema>;
export type BattlePlan = z.infer<typeof battleSchema>;
export type Mission = z.infer<typeof missionSchema>;
