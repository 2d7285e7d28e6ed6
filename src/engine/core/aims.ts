import { z } from 'zod';
import { id, list } from './fields';

/** The ID of one of the Lab's figures, such as `survival.light`, or of a whole group, such as `actions`. */
const figure = z.string().min(1).max(200);
export const MOST_BOUND = 1_000_000;
const bound = z.number().min(0).max(MOST_BOUND).optional();

/** A range that a figure should lie in. A share is a fraction of 1. */
const aimSchema = z.object({
  figure,
  least: bound,
  most: bound,
  /** The bounds themselves miss. */
  exclusive: z.boolean().optional(),
  /** Of a game with several ways to play, the only one that it is meant for. */
  mode: id.optional(),
});
export type Aim = z.infer<typeof aimSchema>;

export const NOTE_LENGTH = 2000;

/** What a pack asks of the Lab, and in `note` of whoever it is sent to. No rule reads them. With no `aims`, a pack has its game's standard ones. */
export const aimFields = {
  aims: list(aimSchema).optional(),
  headline: figure.optional(),
  note: z.string().max(NOTE_LENGTH).optional(),
};

export interface Aiming {
  aims?: Aim[];
  headline?: string;
}

/** All of a pack that can change a game. */
export function withoutAims<P extends object>(pack: P): P {
  if (!Object.keys(aimFields).some((key) => key in pack)) return pack;
  return Object.fromEntries(Object.entries(pack).filter(([key]) => !(key in aimFields))) as P;
}
