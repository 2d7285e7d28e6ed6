import { BadFile } from '../saves/badFile';
import { listed } from '../saves/words';
import { checksumOf, type Shard } from './shard';
import { addTally, emptyTally, type Tally } from './tally';

const MOST_NAMED = 10;

/** Takes shards one at a time, in any order, and keeps only their sum. Both methods throw `BadFile`. */
export class ShardMerger<S extends Shard> {
  private readonly files = new Map<number, string>();
  private readonly tallies: Tally[] = [];
  private first?: S;

  add(shard: S, file: string): void {
    const first = (this.first ??= shard);
    const foreign = `It is not of the ${first.of} of ${this.files.get(first.index) ?? ''}`;
    if (shard.of !== first.of) throw new BadFile(`${foreign}, but of a ${shard.of}.`);
    const differs = (term: string): boolean => checksumOf([first.terms[term]]) !== checksumOf([shard.terms[term]]);
    const unlike = listed(Object.keys({ ...first.terms, ...shard.terms }).filter(differs));
    if (unlike) throw new BadFile(`${foreign}: they differ in ${unlike}.`);
    const earlier = this.files.get(shard.index);
    if (earlier !== undefined) throw new BadFile(`Shard ${shard.index} was already given, as ${earlier}.`);
    this.files.set(shard.index, file);
    shard.tallies.forEach((tally, at) => addTally((this.tallies[at] ??= emptyTally()), tally));
  }

  /** The first shard, with the tallies of them all. */
  whole(): S {
    const { first, files, tallies } = this;
    if (!first) throw new BadFile('There is no shard to merge.');
    const missing = Array.from({ length: first.count }, (_, at) => at + 1).filter((index) => !files.has(index));
    if (missing.length === 0) return { ...first, tallies };
    const more = missing.length - MOST_NAMED;
    const named = listed([...missing.slice(0, MOST_NAMED).map(String), ...(more > 0 ? [`${more} more`] : [])]);
    throw new BadFile(`Of ${first.count} shards, ${named} ${missing.length === 1 ? 'is' : 'are'} missing.`);
  }
}
