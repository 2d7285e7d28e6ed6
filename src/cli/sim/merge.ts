import { Command } from 'commander';
import { readShard, shardMerger } from '../../sim/shard';
import { fromFile } from '../fromFile';
import type { Terminal } from '../terminal';
import { KNOWN_TRIALS } from './known';
import { failuresIn, type Form, printed, withForms } from './printing';

export function mergeCommand(terminal: Terminal, known = KNOWN_TRIALS): Command {
  const merge = new Command('merge')
    .description('join the shards of a batch into the result of the whole')
    .argument('<shards...>', 'what each "sim --shard" printed, in any order');
  return withForms(merge).action(async (paths: string[], _, command: Command) => {
    const merger = shardMerger();
    for (const path of paths) await fromFile(path, (bytes) => merger.add(readShard(known, bytes), path));
    const { trials, batch, tally } = merger.whole();
    const summary = trials.summary(batch, tally);
    terminal.out(printed(trials, batch, summary, command.optsWithGlobals<Form>()));
    const failures = failuresIn(summary);
    if (failures) throw new Error(failures);
  });
}
