import { z } from 'zod';
import { commandSchema } from '../engine/ironsprue/model/commands';
import { eventSchema } from '../engine/ironsprue/model/events';
import { mechId, pair, side } from '../engine/ironsprue/model/terms';
import { type Pack, packSchema } from '../engine/ironsprue/pack/pack';

const chance = z.number().min(0).max(1.000001);

/** What the screen promised for an attack, for each mech that it could harm. */
const shownOddsSchema = z.array(z.object({ mech: mechId, meanDamage: z.number(), kill: chance, exact: z.boolean() }));
export type ShownOdds = z.infer<typeof shownOddsSchema>;

const entrySchema = z.object({
  /** Its own place in the record, so that a lost or moved entry shows. */
  decision: z.int().min(0),
  command: commandSchema,
  events: z.array(eventSchema).min(1),
  /** How many dice the command drew from the seed. */
  dice: z.int().min(0).max(10_000),
  thinkingMs: z.int().min(0).optional(),
  odds: shownOddsSchema.optional(),
});
export type Entry = z.infer<typeof entrySchema>;

const seatSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('person') }),
  z.object({ kind: z.literal('bot'), bot: z.string().max(60) }),
]);

/** Some tools write a date back in local time. It is kept in UTC, so that saves sort by it. */
function inUtc(text: string): string {
  const zoned = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/.test(text) && !Number.isNaN(Date.parse(text));
  return zoned && !/T.*Z$/.test(text) ? new Date(text).toISOString() : text;
}

const moment = z.string().overwrite(inUtc).pipe(z.iso.datetime('must be a time such as 2030-01-31T18:00:00Z'));

export const NOTE_LENGTH = 5000;
export const MOST_NOTES = 2000;

/** `at` is how many of the record's events had happened at the moment that the note is pinned to. */
const noteSchema = z.object({ at: z.int().min(0), text: z.string().min(1).max(NOTE_LENGTH) });
export type Note = z.infer<typeof noteSchema>;

/** What the game is meant to do well, for its players to rate. */
export const AIMS = ['decisions', 'dice', 'story', 'comeback', 'pace', 'build'] as const;
export type Aim = (typeof AIMS)[number];

/** One player's verdict on one game of the match, counted from 0. A rating runs from 1, worst, to 5. */
const reviewSchema = z.object({
  game: z.int().min(0).max(2),
  side,
  ratings: z.partialRecord(z.enum(AIMS), z.int().min(1).max(5)),
  decidingPart: z.string().max(200),
  /** When it was last changed, which tells the report the later of two exports. */
  changedAt: moment.optional(),
});
export type Review = z.infer<typeof reviewSchema>;

export const saveSchema = z.object({
  format: z.literal('ironsprue/save'),
  version: z.literal(1),
  system: z.literal('ironsprue'),
  id: z.string().min(1).max(100),
  /** The save that this one branched from. */
  parent: z.string().max(100).nullable(),
  appVersion: z.string().max(60),
  begunAt: moment,
  seats: pair(seatSchema),
  /** The name that it was given in the library, if any. */
  title: z.string().min(1).max(120).optional(),
  notes: z.array(noteSchema).max(MOST_NOTES).default([]),
  reviews: z.array(reviewSchema).max(6).default([]),
  seed: z.string().max(200),
  pack: packSchema,
  /** Present if a Back weapon has any Weight. A game begun without it never counted that Weight: see `rulesOf`. */
  weighsBackWeapons: z.literal(true).optional(),
  /** How many entries of the record are past undoing. */
  sealed: z.int().min(0),
  /** Entry n answers decision n. */
  record: z.array(entrySchema).min(1),
});
export type Save = z.infer<typeof saveSchema>;

const isWeightyBackWeapon = ({ hands, weight }: Pack['equipment'][number]): boolean => hands === 0 && weight > 0;

/** A pack as a new save holds it. */
export const savedRules = (pack: Pack): Pick<Save, 'pack' | 'weighsBackWeapons'> => ({
  pack,
  ...(pack.equipment.some(isWeightyBackWeapon) && { weighsBackWeapons: true }),
});

/** The pack that a save plays by. A match goes on with the Weights that it began with, so its rosters stay legal. */
export function rulesOf({ pack, weighsBackWeapons }: Save): Pack {
  if (weighsBackWeapons || !pack.equipment.some(isWeightyBackWeapon)) return pack;
  return { ...pack, equipment: pack.equipment.map((item) => (item.hands === 0 ? { ...item, weight: 0 } : item)) };
}

/** One line for each decision, so that the file is small and still easy to read and to diff. */
export function writeSave({ record, ...head }: Save): string {
  const fields = Object.entries(head).map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)},\n`);
  return `{\n${fields.join('')}  "record": [\n${record.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n')}\n  ]\n}\n`;
}
