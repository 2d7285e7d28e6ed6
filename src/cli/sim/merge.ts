import { Command } from 'commander';
import { readShard, ShardMerger } from '../../sim/shard';
import { fromFile } from '../fromFile';
import { CLI_GAMES } from '../games';
import type { Terminal } from '../terminal';
import { failuresIn, type Form, printed, withForms } from './printing';

export function mergeCommand(terminal: Terminal): Command {
  const merge = new Command('merge')
    .description('join the shards of a batch into the result of the whole')
    .argument('<shards...>', 'what each "sim --shard" printed, in any order');
  return withForms(merge).action(async (paths: string[], _, command: Command) => {
    const merger = new ShardMerger();
    for (const path of paths) await fromFile(path, (bytes) => merger.add(readShard(CLI_GAMES, bytes), path));
    const { trials, batch, tally } = merger.whole();
    const summary = trials.summary(batch, tally);
    terminal.out(printed(trials, batch, summary, command.optsWithGlobals<Form>()));
    const failures = failuresIn(summary);
    if (failures) throw new Error(failures);
  });
}
