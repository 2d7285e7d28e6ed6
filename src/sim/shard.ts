import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { BOT_NAMES } from '../games/ironsprue/bots/names';
import { HEX_COUNT } from '../engine/core/hex';
import { rosterSchema } from '../engine/ironsprue/pack/buildSchema';
import { packSchema } from '../engine/ironsprue/pack/pack';
import { listed } from '../saves/words';
import { BadFile } from '../saves/badFile';
import { conform } from '../saves/conform';
import { openEnvelope } from '../saves/envelope';
import { ordered } from '../saves/sameContents';
import { type Batch, fingerprint, MOST_GAMES, pairsIn } from './batch';
import { MOMENTS } from './statistics';
import { addTally, emptyTally, type Tally } from './tally';

export const MOST_SHARDS = 100_000;
const FORMAT = 'ironsprue/shard';
const MOST_NAMED = 10;

/** Shard `index` of `count`, from 1. */
export interface Share {
  index: number;
  count: number;
}

export interface Shard extends Share {
  appVersion: string;
  batch: Batch;
  tally: Tally;
}

/** A shard's pairs, as `playPairs` takes them. With more shards than pairs, some have none. */
export function pairsOf(batch: Batch, { index, count }: Share): [from: number, to: number] {
  const edge = (shards: number): number => Math.floor((pairsIn(batch) * shards) / count);
  return [edge(index - 1), edge(index)];
}

const whole = z.int().min(0);
const bot = z.object({ name: z.enum(BOT_NAMES), budget: whole.optional() });
const entrant = z.object({ name: z.string(), mechs: rosterSchema, always: whole.optional() });

const shardSchema: z.ZodType<Shard> = z.object({
  index: whole.min(1).max(MOST_SHARDS),
  count: whole.min(1).max(MOST_SHARDS),
  appVersion: z.string(),
  batch: z.object({
    pack: packSchema,
    against: packSchema.optional(),
    rosters: z.union([z.enum(['kits', 'random']), z.tuple([entrant, entrant])]),
    bots: z.tuple([bot, bot]),
    teams: z.enum(['drawn', 'bots']),
    maps: z.array(z.string()),
    games: whole.min(1).max(MOST_GAMES),
    seed: z.string(),
  }),
  tally: z.object({
    pairs: whole,
    ratios: z.record(z.string(), z.array(whole).length(MOMENTS)),
    heat: z.record(z.string(), z.array(whole).length(HEX_COUNT)),
    failures: z.array(z.object({ game: whole, edition: z.literal([0, 1]), message: z.string() })),
  }),
});

const checksumOf = (value: unknown): string => fingerprint(ordered(value));

/** The shard's own `summary` stands beside what a merge needs, so that scripts read a shard as they read a whole. */
export function shardFile(batch: Batch, share: Share, tally: Tally, summary: object): object {
  const shard: Shard = { ...share, appVersion: manifest.version, batch, tally };
  return { format: FORMAT, version: 1, ...summary, checksum: checksumOf(shard), shard: ordered(shard) };
}

/** Throws `BadFile`. */
export function readShard(file: Uint8Array | string): Shard {
  const { format, version, document } = openEnvelope(file);
  if (format !== FORMAT) throw new BadFile('This is not a shard, which is what "ironsprue sim --shard" prints.');
  if (version > 1) throw new BadFile(`This shard is in format version ${version}, from a newer Ironsprue.`);
  const { shard, checksum } = conform(z.object({ shard: shardSchema, checksum: z.string() }), document, 'shard');
  // Of what was written, since the schema may fill in a pack's newer fields.
  if (checksum !== checksumOf((document as { shard: unknown }).shard))
    throw new BadFile('This shard was changed after it was played.');
  return shard;
}

/** What must be the same in every shard of a batch. */
function termsOf({ batch, count, appVersion }: Shard): Record<string, unknown> {
  const { seed, games, bots, maps, teams, rosters, pack, against } = batch;
  return {
    seed,
    'number of games': games,
    'number of shards': count,
    'bots or budget': bots,
    maps,
    teams,
    rosters,
    'rules pack': pack,
    'second pack': against ?? null,
    'version of Ironsprue': appVersion,
  };
}

/** Takes shards one at a time, in any order, and keeps only their sum. Both functions throw `BadFile`. */
export function shardMerger(): { add(shard: Shard, file: string): void; whole(): { batch: Batch; tally: Tally } } {
  const files = new Map<number, string>();
  const tally = emptyTally();
  let first: Shard | undefined;
  return {
    add(shard, file) {
      first ??= shard;
      const [wanted, given] = [termsOf(first), termsOf(shard)];
      const unlike = Object.keys(wanted).filter((term) => checksumOf(wanted[term]) !== checksumOf(given[term]));
      if (unlike.length > 0) {
        throw new BadFile(
          `It is not of the batch of ${files.get(first.index) ?? ''}: they differ in ${listed(unlike)}.`,
        );
      }
      const earlier = files.get(shard.index);
      if (earlier !== undefined) throw new BadFile(`Shard ${shard.index} was already given, as ${earlier}.`);
      files.set(shard.index, file);
      addTally(tally, shard.tally);
    },
    whole() {
      if (!first) throw new BadFile('There is no shard to merge.');
      const missing = Array.from({ length: first.count }, (_, at) => at + 1).filter((index) => !files.has(index));
      if (missing.length === 0) return { batch: first.batch, tally };
      const more = missing.length - MOST_NAMED;
      const named = listed([...missing.slice(0, MOST_NAMED).map(String), ...(more > 0 ? [`${more} more`] : [])]);
      throw new BadFile(`Of ${first.count} shards, ${named} ${missing.length === 1 ? 'is' : 'are'} missing.`);
    },
  };
}
