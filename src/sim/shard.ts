import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { gameFor } from '../saves/systems';
import { listed } from '../saves/words';
import { BadFile } from '../saves/badFile';
import { conform } from '../saves/conform';
import { openEnvelope } from '../saves/envelope';
import { ordered } from '../saves/sameContents';
import { type BatchOf, fingerprint, MOST_GAMES, pairsIn } from './batch';
import { MOMENTS } from './statistics';
import { addTally, emptyTally, type Tally } from './tally';
import type { Types } from '../engine/core/rules';
import { pair } from '../engine/core/sideSchemas';
import type { Trials } from './trials';
import type { Span } from './workerPool';

export const MOST_SHARDS = 100_000;
const FORMAT = 'ironsprue/shard';
/** The game of a shard that names none. Its shards leave the name out, as they did before there were others. */
const FIRST_SYSTEM = 'ironsprue';
const MOST_NAMED = 10;

/** Shard `index` of `count`, from 1. */
export interface ShardPlace {
  index: number;
  count: number;
}

export interface Shard extends ShardPlace {
  trials: Trials;
  appVersion: string;
  batch: BatchOf;
  tally: Tally;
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

const shardSchemaOf = ({ batchSchema, cells }: Trials): z.ZodType<Omit<Shard, 'trials'>> =>
  z.object({
    index: whole.min(1).max(MOST_SHARDS),
    count: whole.min(1).max(MOST_SHARDS),
    appVersion: z.string(),
    batch: batchSchema,
    tally: z.object({
      pairs: whole,
      ratios: z.record(z.string(), z.array(whole).length(MOMENTS)),
      heat: z.record(z.string(), z.array(whole).length(cells)),
      failures: z.array(z.object({ game: whole, edition: z.literal([0, 1]), message: z.string() })),
    }),
  });

const checksumOf = (value: unknown): string => fingerprint(ordered(value));

/** The shard's own `summary` stands beside what a merge needs, so that scripts read a shard as they read a whole. */
export function shardFile({ game }: Trials, batch: BatchOf, place: ShardPlace, tally: Tally, summary: object): object {
  const shard = { ...place, appVersion: manifest.version, batch, tally };
  const { system } = game.rules;
  const head = { format: FORMAT, version: 1, ...(system !== FIRST_SYSTEM && { system }) };
  return { ...head, ...summary, checksum: checksumOf(shard), shard: ordered(shard) };
}

/** Reads a shard of any of the `games`. Throws `BadFile`. */
export function readShard(games: readonly { system: string; trials: Trials }[], file: Uint8Array | string): Shard {
  const { format, version, document } = openEnvelope(file);
  if (format !== FORMAT) throw new BadFile('This is not a shard, which is what "ironsprue sim --shard" prints.');
  if (version > 1) throw new BadFile(`This shard is in format version ${version}, from a newer Ironsprue.`);
  const { system = FIRST_SYSTEM, shard: written } = document as Record<string, unknown>;
  const { trials } = gameFor(games, { system: String(system) });
  const schema = z.object({ shard: shardSchemaOf(trials), checksum: z.string() });
  const { shard, checksum } = conform(schema, document, 'shard');
  // Of what was written, since the schema may fill in a pack's newer fields.
  if (checksum !== checksumOf(written)) throw new BadFile('This shard was changed after it was played.');
  return { ...shard, trials };
}

/** What must be the same in every shard of a batch. */
function termsOf({ trials, batch, count, appVersion }: Shard): Record<string, unknown> {
  const { seed, games, bots, pack, against, ...setup } = batch;
  return {
    game: trials.game.rules.system,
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

/** Takes shards one at a time, in any order, and keeps only their sum. Both methods throw `BadFile`. */
export class ShardMerger {
  private readonly files = new Map<number, string>();
  private readonly tally = emptyTally();
  private first?: Shard;

  add(shard: Shard, file: string): void {
    const first = (this.first ??= shard);
    const [wanted, given] = [termsOf(first), termsOf(shard)];
    const differs = (term: string): boolean => checksumOf([wanted[term]]) !== checksumOf([given[term]]);
    const unlike = listed(Object.keys({ ...wanted, ...given }).filter(differs));
    const firstFile = this.files.get(first.index) ?? '';
    if (unlike) throw new BadFile(`It is not of the batch of ${firstFile}: they differ in ${unlike}.`);
    const earlier = this.files.get(shard.index);
    if (earlier !== undefined) throw new BadFile(`Shard ${shard.index} was already given, as ${earlier}.`);
    this.files.set(shard.index, file);
    addTally(this.tally, shard.tally);
  }

  whole(): Pick<Shard, 'trials' | 'batch' | 'tally'> {
    const { first, files, tally } = this;
    if (!first) throw new BadFile('There is no shard to merge.');
    const missing = Array.from({ length: first.count }, (_, at) => at + 1).filter((index) => !files.has(index));
    if (missing.length === 0) return { ...first, tally };
    const more = missing.length - MOST_NAMED;
    const named = listed([...missing.slice(0, MOST_NAMED).map(String), ...(more > 0 ? [`${more} more`] : [])]);
    throw new BadFile(`Of ${first.count} shards, ${named} ${missing.length === 1 ? 'is' : 'are'} missing.`);
  }
}
