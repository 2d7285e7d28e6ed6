import { Command } from 'commander';
import type { BatchShard } from '../../sim/shard';
import { ShardMerger } from '../../sim/shardMerger';
import type { StudyShard } from '../../sim/studies/studyShard';
import { emptyTally } from '../../sim/tally';
import { fromFile } from '../fromFile';
import { readShard } from '../readShard';
import { printedStudy, refuseFailures } from '../studies/runFixed';
import type { Terminal } from '../terminal';
import { failuresIn, type Form, printed, withForms } from './printing';

function printBatch(
  { trials, asked, tallies: [tally = emptyTally()] }: BatchShard,
  form: Form,
  { out }: Terminal,
): void {
  const summary = trials.summary(asked, tally);
  out(printed(trials, asked, summary, form));
  const failures = failuresIn(summary);
  if (failures) throw new Error(failures);
}

function printStudy({ study, asked, tallies }: StudyShard, form: Form, { out }: Terminal): void {
  out(printedStudy(study, asked, tallies, form));
  refuseFailures(tallies);
}

export function mergeCommand(terminal: Terminal): Command {
  const merge = new Command('merge')
    .description('join the shards of a batch, a tournament or a sweep into the result of the whole')
    .argument('<shards...>', 'what the command printed for each --shard, in any order');
  return withForms(merge).action(async (paths: string[], _, command: Command) => {
    const merger = new ShardMerger<BatchShard | StudyShard>();
    for (const path of paths) await fromFile(path, (bytes) => merger.add(readShard(bytes), path));
    const [whole, form] = [merger.whole(), command.optsWithGlobals<Form>()];
    if (whole.of === 'batch') printBatch(whole, form, terminal);
    else printStudy(whole, form, terminal);
  });
}
