import { z } from 'zod';
import { LOCATIONS, TEAM_SIZE } from '../pack/build';
import { hex, location, mechId, mount, watch } from './terms';
import { pair } from '../../core/sideSchemas';

export const MOST_STAGED_POINTS = 999;

export const STAGED_STATES = [
  'prone',
  'locked',
  'braced',
  'prepared',
  'enraged',
  'slowed',
  'exposed',
  'reactionSpent',
] as const;
export type StagedState = (typeof STAGED_STATES)[number];

const amount = z.int().min(0).max(1_000_000);

/** Where a mech stands and what has befallen it. What is left out is as at the start of a game. */
export const stagedMechSchema = z.object({
  hex,
  /** What each part has left. With no Core the mech is a wreck. */
  durability: z.partialRecord(location, amount).optional(),
  criticals: z.array(location).max(LOCATIONS.length).optional(),
  heat: amount.optional(),
  states: z.array(z.enum(STAGED_STATES)).max(STAGED_STATES.length).optional(),
  overwatch: watch.optional(),
  /** F12. How often each weapon's load has been declared. */
  loadUses: z.partialRecord(mount, amount).optional(),
});
export type StagedMech = z.infer<typeof stagedMechSchema>;

/** A game that begins in the middle, between two activations. Every mech of both rosters is fielded. */
export const situationSchema = z.object({
  /** By ID: the first side's roster, then the second's. */
  mechs: z.array(stagedMechSchema).max(2 * TEAM_SIZE),
  order: z.array(mechId).max(2 * TEAM_SIZE),
  /** Those before it in the order have acted this round. */
  next: mechId,
  round: z.int().min(1).max(999),
  score: pair(z.int().min(0).max(MOST_STAGED_POINTS)),
});
export type Situation = z.infer<typeof situationSchema>;
