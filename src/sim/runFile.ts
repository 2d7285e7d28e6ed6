import { z } from 'zod';
import type { Types } from '../engine/core/rules';
import { BadFile } from '../saves/badFile';
import { conform } from '../saves/conform';
import { FILE_KINDS, type FileInput, readAs } from '../saves/readFile';
import { ordered } from '../saves/sameContents';
import { isGroup } from '../saves/schemaParts';
import { fingerprint } from './batch';

/** Twice the rows of the largest batch that the Lab plays. */
const MOST_WORK_BYTES = 200 * 2 ** 20;

const whole = z.int().min(0);
const bound = z.number().nullable();

/** All but `question` and `work` means the same to every version. */
const runSchema = z.object({
  system: z.string().min(1).max(60),
  id: z.string().min(1).max(60),
  /** `batch`, or the kind of study. */
  tool: z.string().min(1).max(60),
  begunAt: z.iso.datetime({ offset: true }).refine((date) => Date.parse(date) >= 0, 'this is before 1970'),
  appVersion: z.string(),
  /** The play code of the version that played it. */
  playedBy: z.string(),
  asked: z.string(),
  seed: z.string(),
  /** Both count the games under each pack. */
  played: whole,
  games: whole,
  finished: z.boolean(),
  headline: z.string(),
  text: z.string(),
  figures: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      kind: z.enum(['share', 'mean']),
      value: bound,
      low: bound,
      high: bound,
    }),
  ),
  roster: z.string().optional(),
  /** How the last pack differed from the standard one of its day, a phrase each. */
  changes: z.array(z.string()),
  packs: z.array(z.looseObject({ id: z.string(), name: z.string() })).min(1),
  /** With `{"$pack": N}` in the place of each of `packs`. */
  question: z.json(),
  /** Its tallies or findings, which only the code that played it reads. */
  work: z.object({ bytes: whole.max(MOST_WORK_BYTES), data: z.string().regex(/^[\w-]*$/) }),
});

const fileSchema = runSchema.extend({ note: z.string(), checksum: z.string() });

/** A batch or a study as the notebook keeps it. */
export type RunFile = Omit<z.infer<typeof fileSchema>, 'checksum' | 'packs' | 'question'> & {
  packs: Types['pack'][];
  question: unknown;
};

/** Of all that is played again or drawn without a further check. `work` has a checksum of its own. */
const checksumOf = ({ tool, playedBy, packs, question }: RunFile): string =>
  fingerprint(ordered([tool, playedBy, packs, question]));

export const writeRun = (run: RunFile): string =>
  `${JSON.stringify({ format: 'ironsprue/run', version: 1, ...run, checksum: checksumOf(run) })}\n`;

/** Needs none of the run's game. Throws `BadFile`. */
export function readRun(input: FileInput): RunFile {
  const { checksum, ...run } = conform(fileSchema, readAs('run', input).document, FILE_KINDS.run);
  if (checksum !== checksumOf(run)) throw new BadFile('This run’s packs or question were changed after it was played.');
  return run;
}

/** A question as a run holds it, so that each pack is written once. */
export const withoutPacks = (question: unknown, packs: readonly unknown[]): unknown =>
  JSON.parse(
    JSON.stringify(question, (_, value: unknown) => (packs.includes(value) ? { $pack: packs.indexOf(value) } : value)),
  );

export const withPacks = (question: unknown, packs: readonly unknown[]): unknown =>
  JSON.parse(JSON.stringify(question), (_, value: unknown) =>
    isGroup(value) && typeof value.$pack === 'number' ? packs[value.$pack] : value,
  );

/** Neither is lost. */
export function joinNotes(one: string, other: string): string {
  if (one.includes(other)) return one;
  return other.includes(one) ? other : `${one}\n\n${other}`;
}

/** Of two states of one run, whether the first has got further. */
export const isFurther = (one: Progress, other: Progress): boolean =>
  (one.played - other.played || one.games - other.games || Number(one.finished) - Number(other.finished)) > 0;

type Progress = Pick<RunFile, 'played' | 'games' | 'finished'>;
