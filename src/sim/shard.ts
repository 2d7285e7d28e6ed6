import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { FIRST_SYSTEM } from '../saves/systems';
import { BadFile } from '../saves/badFile';
import { conform } from '../saves/conform';
import { openEnvelope } from '../saves/envelope';
import { ordered } from '../saves/sameContents';
import { type BatchOf, fingerprint, MOST_GAMES, pairsIn } from './batch';
import { MOMENTS } from './statistics';
import type { StudyKind } from './studies/study';
import type { Tally } from './tally';
import type { Types } from '../engine/core/rules';
import { pair } from '../engine/core/sideSchemas';
import type { Trials } from './trials';
import type { Span } from './workerPool';

export const MOST_SHARDS = 100_000;
const FORMAT = 'ironsprue/shard';
/** A batch's shard is version 1. */
const STUDY_VERSION = 2;

/** Shard `index` of `count`, from 1. */
export interface ShardPlace {
  index: number;
  count: number;
}

/** What a batch and a study's question have in common. */
export type Asked = Pick<BatchOf, 'pack' | 'games' | 'seed'> & Partial<BatchOf>;

export interface Shard extends ShardPlace {
  of: 'batch' | StudyKind;
  asked: Asked;
  /** What must be the same in every shard of the whole, by its name in a refusal. */
  terms: Record<string, unknown>;
  /** One for each batch. */
  tallies: Tally[];
}

export interface BatchShard extends Shard {
  of: 'batch';
  asked: BatchOf;
  trials: Trials;
}

/** A shard's pairs, as `playPairs` takes them. With more shards than pairs, some have none. */
export function pairsOf(batch: BatchOf, { index, count }: ShardPlace): Span {
  const edge = (shards: number): number => Math.floor((pairsIn(batch) * shards) / count);
  return [edge(index - 1), edge(index)];
}

const whole = z.int().min(0);

type SchemasOf<Fields> = { [K in keyof Fields]-?: z.ZodType<Fields[K]> };

/** Schemas for the fields that every game's batch has. */
export const batchFields = <T extends Types, BotName extends string>(
  pack: z.ZodType<T['pack']>,
  bots: readonly BotName[],
): SchemasOf<BatchOf<T, BotName>> => ({
  pack,
  against: pack.optional(),
  bots: pair(z.object({ name: z.enum(bots), budget: whole.optional() })),
  games: whole.min(1).max(MOST_GAMES),
  seed: z.string(),
});

/** Schemas for the fields that every shard has. */
export const SHARD_FIELDS = {
  index: whole.min(1).max(MOST_SHARDS),
  count: whole.min(1).max(MOST_SHARDS),
  appVersion: z.string(),
};

export const tallySchemaOf = ({ cells }: Trials): z.ZodType<Tally> =>
  z.object({
    pairs: whole,
    ratios: z.record(z.string(), z.array(whole).length(MOMENTS)),
    heat: z.record(z.string(), z.array(whole).length(cells)),
    failures: z.array(z.object({ game: whole, edition: z.literal([0, 1]), message: z.string() })),
  });

export const checksumOf = (value: unknown): string => fingerprint(ordered(value));

/** `summary` stands beside what a merge needs, so that scripts read a shard as they read a whole. */
export function sealedShard({ game }: Trials, of: Shard['of'], contents: ShardPlace, summary: object): object {
  const shard = { ...contents, appVersion: manifest.version };
  const { system } = game.rules;
  const kind = of === 'batch' ? { version: 1 } : { version: STUDY_VERSION, study: of };
  const head = { format: FORMAT, ...kind, ...(system !== FIRST_SYSTEM && { system }) };
  return { ...head, ...summary, checksum: checksumOf(shard), shard: ordered(shard) };
}

export function shardFile(trials: Trials, batch: BatchOf, place: ShardPlace, tally: Tally, summary: object): object {
  const contents = { ...place, batch, tally };
  return sealedShard(trials, 'batch', contents, summary);
}

export interface OpenShard {
  system: string;
  /** What it is a shard of, unless that is one batch. */
  study: unknown;
  /** Throws `BadFile`. */
  contents: <Contents>(schema: z.ZodType<Contents>) => Contents;
}

/** Reads a shard as far as what it is of. Throws `BadFile`. */
export function openShard(file: Uint8Array | string): OpenShard {
  const { format, version, document } = openEnvelope(file);
  if (format !== FORMAT) throw new BadFile('This is not a shard, which is what a command prints with --shard.');
  if (version > STUDY_VERSION) throw new BadFile(`This shard is in format version ${version}, from a newer Ironsprue.`);
  const { system = FIRST_SYSTEM, study, shard: written } = document as Record<string, unknown>;
  function contents<Contents>(schema: z.ZodType<Contents>): Contents {
    const { shard, checksum } = conform(z.object({ shard: schema, checksum: z.string() }), document, 'shard');
    // Of what was written, since the schema may fill in a pack's newer fields.
    if (checksum !== checksumOf(written)) throw new BadFile('This shard was changed after it was played.');
    return shard;
  }
  return { system: String(system), study, contents };
}

/** `asked` is the batch or the study's question. */
export function termsOf({ game }: Trials, asked: Asked, count: number, appVersion: string): Shard['terms'] {
  const { seed, games, bots, pack, against, ...setup } = asked;
  return {
    game: game.rules.system,
    seed,
    'number of games': games,
    'number of shards': count,
    'bots or budget': bots,
    ...setup,
    'rules pack': pack,
    'second pack': against,
    'version of Ironsprue': appVersion,
  };
}

/** Throws `BadFile`. */
export function readBatchShard(trials: Trials, { contents }: OpenShard): BatchShard {
  const schema = z.object({ ...SHARD_FIELDS, batch: trials.batchSchema, tally: tallySchemaOf(trials) });
  const { index, count, appVersion, batch, tally } = contents(schema);
  const terms = termsOf(trials, batch, count, appVersion);
  return { of: 'batch', index, count, terms, tallies: [tally], trials, asked: batch };
}
