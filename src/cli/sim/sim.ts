import { Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_BUDGET } from '../../games/ironsprue/bots/names';
import { ironsprueTrials } from '../../games/ironsprue/trials/trials';
import { MOST_GAMES } from '../../sim/batch';
import { MOST_SHARDS, type ShardPlace } from '../../sim/shard';
import { wholeNumber } from '../arguments';
import type { Terminal } from '../terminal';
import { batchFrom, type BatchOptions, botPair, budgetPair } from '../ironsprue/batchOptions';
import { withForms } from './printing';
import { type RunOptions, simulate } from './simulate';
import { startThread } from './threads';

const MOST_WORKERS = 256;

function shardPlace(text: string): ShardPlace {
  const [, index = 0, count = 0] = (/^\s*(\d+)\/(\d+)\s*$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(`It must be like 2/8: a shard from 1, then how many there are, up to ${MOST_SHARDS}.`);
}

export function simCommand(terminal: Terminal, start = startThread): Command {
  const moreMaps = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.trim().split(/\s*,\s*/)];
  const moreFiles = (path: string, earlier: string[] = []): string[] => [...earlier, path];
  const sim = new Command('sim')
    .description('play a batch of bot games')
    .requiredOption('--games <number>', 'how many games, under each pack', wholeNumber(1, MOST_GAMES))
    .requiredOption('--seed <text>', 'any text; the same seed gives the same games')
    .addOption(
      new Option('--bots <a,b>', 'two of random, veteran and ace, or one for both')
        .argParser(botPair)
        .default(['veteran', 'veteran'], 'veteran'),
    )
    .option('--budget <a,b>', `how far ace looks ahead, for each or both (default: ${DEFAULT_BUDGET})`, budgetPair)
    .option('--map <ids>', 'one map, or several with commas between (default: those with zones)', moreMaps)
    .option('--rules <file>', 'the rules pack, if not the standard one')
    .option('--against <file>', 'a second pack, to play on the same seeds and compare')
    .option('--roster <file>', "the first bot's roster, against the kits; given again, the second's", moreFiles)
    .addOption(new Option('--random-builds', 'field fresh legal builds in each pair of games').conflicts('roster'))
    .addOption(new Option('--teams <how>', 'who picks three mechs of four').choices(['drawn', 'bots']).default('drawn'))
    .option('--workers <number>', 'how many threads (default: one for each core)', wholeNumber(1, MOST_WORKERS))
    .option('--saves <folder>', 'write every game there as a save')
    .option('--shard <i/n>', 'play one part of the batch, and print JSON for "ironsprue merge"', shardPlace);
  return withForms(sim).action(async (_, command: Command) => {
    const options = command.optsWithGlobals<BatchOptions & RunOptions>();
    await simulate(ironsprueTrials, await batchFrom(options, command, terminal), options, terminal, start);
  });
}
