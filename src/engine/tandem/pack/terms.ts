import { z } from 'zod';

/** T1. The two characters of a crew. */
export const SEATS = ['pilot', 'operator'] as const;
export type Seat = (typeof SEATS)[number];
export const seat = z.enum(SEATS);

/** T4. Fastest first. */
export const SPEEDS = ['swift', 'normal', 'slow'] as const;
export type Speed = (typeof SPEEDS)[number];
export const speed = z.enum(SPEEDS);

/** T21. */
export const trait = z.enum(['none', 'plating', 'charge', 'camouflage']);
export type Trait = z.infer<typeof trait>;

/**
 * T18. An enemy's secret trait, which has an amount. `explodes`: when it is destroyed, adjacent mechs take the amount.
 * `spikes`: so does a mech that strikes it in melee. `selfRepair`: it regains that much Metal as each round begins.
 * `frenzy`: under half Metal, its attacks do that much more. `lastLegs`: once, a blow that would destroy it leaves it
 * that much Metal.
 */
export const SECRETS = ['explodes', 'spikes', 'selfRepair', 'frenzy', 'lastLegs'] as const;
export type SecretEffect = (typeof SECRETS)[number];

/** T28, T29. */
export const templateEffect = z.enum([
  'againstTheOdds',
  'fastHands',
  'pushTheMachine',
  'lastStand',
  'spareMech',
  'experimentalTech',
  'spareParts',
  'customModule',
]);
export type TemplateEffect = z.infer<typeof templateEffect>;
