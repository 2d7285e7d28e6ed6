import { z } from 'zod';
import { memo } from '../engine/core/memo';
import type { Types } from '../engine/core/rules';
import { SIDES } from '../engine/core/sides';
import { pair, side } from '../engine/core/sideSchemas';
import type { Game } from './game';
import { joined, type Pieces, textOf } from './pieces';

/** One decision of a record, with all that came of it. */
export interface RecordEntry<T extends Types = Types> {
  /** Its own place in the record, so that a lost or moved entry shows. */
  decision: number;
  command: T['command'];
  events: T['event'][];
  /** How many dice the command drew from the seed. */
  dice: number;
  thinkingMs?: number;
  odds?: T['odds'];
}

const seatSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('person') }),
  z.object({ kind: z.literal('bot'), bot: z.string().max(60) }),
]);

export const seatsSchema = pair(seatSchema);

/** Some tools write a date back in local time. It is kept in UTC, so that saves sort by it. */
function inUtc(text: string): string {
  const zoned = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/.test(text) && !Number.isNaN(Date.parse(text));
  return zoned && !/T.*Z$/.test(text) ? new Date(text).toISOString() : text;
}

const moment = z.string().overwrite(inUtc).pipe(z.iso.datetime('must be a time such as 2030-01-31T18:00:00Z'));

export const SEED_LENGTH = 200;
export const NOTE_LENGTH = 5000;
export const MOST_NOTES = 2000;

/** `at` is how many of the record's events had happened at the moment that the note is pinned to. */
const noteSchema = z.object({ at: z.int().min(0), text: z.string().min(1).max(NOTE_LENGTH) });
export type Note = z.infer<typeof noteSchema>;

/** A hint that a side asked for. `at` is a moment, as a note's is, and `text` is what the side was told. */
const hintSchema = noteSchema.extend({ side });
export type HintGiven = z.infer<typeof hintSchema>;

const rating = z.int().min(1).max(5);

/** One player's verdict on one game of the match, counted from 0. A rating runs from 1, worst, to 5. */
const reviewSchema = z.object({
  game: z.int().min(0),
  side,
  ratings: z.partialRecord(z.string(), rating),
  decidingPart: z.string().max(200),
  /** When it was last changed, which tells the report the later of two exports. */
  changedAt: moment.optional(),
});
export type Review = z.infer<typeof reviewSchema>;

const headSchema = z.object({
  format: z.literal('ironsprue/save'),
  version: z.literal(1),
  system: z.string(),
  id: z.string().min(1).max(100),
  /** The save that this one branched from. */
  parent: z.string().max(100).nullable(),
  appVersion: z.string().max(60),
  begunAt: moment,
  seats: seatsSchema,
  /** The name that it was given in the library, if any. */
  title: z.string().min(1).max(120).optional(),
  notes: z.array(noteSchema).max(MOST_NOTES).default([]),
  reviews: z.array(reviewSchema),
  seed: z.string().max(SEED_LENGTH),
});

/** Added to a save after it is made, in this order. They are read last too, so that a reload leaves its text the same. */
const marksSchema = z.object({
  /** Its teams and places were dealt, and so are a rematch's. */
  quick: z.literal(true).optional(),
  hints: z.array(hintSchema).max(MOST_NOTES).optional(),
});

export interface Save<T extends Types = Types> extends z.infer<typeof headSchema>, z.infer<typeof marksSchema> {
  pack: T['pack'];
  /** How many entries of the record are past undoing. */
  sealed: number;
  /** Entry n answers decision n. */
  record: RecordEntry<T>[];
  /** Whole saves of another game, if this one's matches hold any. */
  inner?: { number: number; save: Save }[];
}

const schemas = new WeakMap<Game, z.ZodType<Save>>();

export function saveSchemaOf<T extends Types>(game: Game<T>): z.ZodType<Save<T>> {
  const { system, schemas: own } = game.rules;
  return memo(schemas, game, () => {
    const count = z.int().min(0);
    const entry = z.object({
      decision: count,
      command: own.command,
      events: z.array(own.event).min(1),
      dice: count.max(10_000),
      thinkingMs: count.optional(),
      odds: own.odds.optional(),
    });
    const body = { pack: own.pack, ...game.savedPack?.fields, sealed: count, record: z.array(entry).min(1) };
    const review = reviewSchema.extend({
      game: count.max(game.mostGames - 1),
      ratings: z.partialRecord(z.enum(Object.keys(game.aims)), rating),
    });
    const reviews = z
      .array(review)
      .max(SIDES.length * game.mostGames)
      .default([]);
    const whole = headSchema.extend({ system: z.literal(system), reviews, ...body, ...marksSchema.shape });
    const inner = game.holder && z.object({ number: count.min(1), save: saveSchemaOf(game.holder.game) });
    return inner ? whole.extend({ inner: z.array(inner).default([]) }) : whole;
  }) as z.ZodType<Save<T>>;
}

/** The pack that a save plays by. */
export const packOf = <T extends Types>(game: Game<T>, save: Save<T>): T['pack'] =>
  game.savedPack?.read(save) ?? save.pack;

const ENTRIES_IN_A_PIECE = 32;

const fieldLine = (key: string, value: unknown): string => `  ${JSON.stringify(key)}: ${JSON.stringify(value)},\n`;

/** A save's text. Its pack, each inner save and each run of entries is written out only when it has changed. */
export function piecesOf({ record, inner, ...head }: Save): Pieces {
  const pieces: Pieces = { start: '{\n' };
  for (const [key, value] of Object.entries(head))
    pieces[key] = key === 'pack' ? textOf([head.pack], () => fieldLine(key, value)) : fieldLine(key, value);
  if (inner) {
    pieces.inner = '  "inner": [';
    for (const [place, { number, save }] of inner.entries()) {
      const write = (): string => `${place > 0 ? ',' : ''}\n{"number": ${number}, "save": ${writeSave(save)}}`;
      pieces[`inner ${number}`] = textOf([save, number, place], write);
    }
  }
  pieces.record = `${inner ? '],\n' : ''}  "record": [`;
  for (const [place, first] of record.entries()) {
    if (place % ENTRIES_IN_A_PIECE > 0) continue;
    const run = record.slice(place, place + ENTRIES_IN_A_PIECE);
    const write = (): string => (place > 0 ? ',' : '') + run.map((entry) => `\n    ${JSON.stringify(entry)}`).join();
    pieces[`record ${place}`] = textOf([first, place, ...run], write);
  }
  return { ...pieces, end: '\n  ]\n}\n' };
}

/** One line for each decision, so that the file is small and still easy to read and to diff. */
export const writeSave = (save: Save): string => joined(piecesOf(save));
