import { access, constants, mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { DEFAULT_BUDGET } from '../../games/ironsprue/bots/names';
import { counted } from '../../saves/words';
import { editionsOf, MOST_GAMES } from '../../sim/batch';
import { pairsOf, type Share, shardFile } from '../../sim/shard';
import { summaryOf } from '../../games/ironsprue/trials/summary';
import { wholeNumber } from '../arguments';
import { asJson, printable, type Terminal } from '../terminal';
import { batchFrom, type BatchOptions, botPair, budgetPair, shareOf } from './options';
import { failuresIn, type Form, printed, withForms } from './printing';
import { progressBar } from './progress';
import { playOnThreads, type StartThread, startThread } from './threads';

interface SimOptions extends BatchOptions, Form {
  workers?: number;
  saves?: string;
  shard?: Share;
}

const MOST_WORKERS = 256;
const FAILURES_FOLDER = 'sim-failures';

/** Before any game is played, so that a long batch is not wasted on a slip. */
async function makeFolder(path: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true });
    await access(path, constants.W_OK);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const reason = ['EEXIST', 'ENOTDIR'].includes(code) ? 'a file is in the way' : message;
    throw new Error(`Saves cannot be written to "${path}": ${reason}.`, { cause: error });
  }
}

async function simulate(command: Command, terminal: Terminal, start: StartThread): Promise<void> {
  const options = command.optsWithGlobals<SimOptions>();
  const { workers = availableParallelism(), saves, shard } = options;
  const batch = await batchFrom(options, command, terminal);
  if (saves !== undefined) await makeFolder(saves);
  if (shard && options.csv) terminal.err('A shard printed as CSV cannot be merged. For that, leave out --csv.\n');

  const orders = { batch, folder: saves ?? FAILURES_FOLDER, saveAll: saves !== undefined };
  const [from, to] = pairsOf(batch, shard ?? { index: 1, count: 1 });
  const packs = editionsOf(batch).length;
  const bar = progressBar(terminal, packs * (Math.min(2 * to, batch.games) - 2 * from));
  const playing = playOnThreads(start, orders, [from, to], workers, (games) => bar.show(packs * games));
  const { tally, saved, unsaved } = await playing.finally(bar.close);

  const summary = summaryOf(batch, tally);
  const toMerge = shard && !options.csv;
  terminal.out(toMerge ? asJson(shardFile(batch, shard, tally, summary)) : printed(batch, summary, options));
  if (saved > 0) terminal.err(printable(`Wrote ${counted(saved, 'save')} to ${orders.folder}\n`));
  const faults = [failuresIn(summary), unsaved && `Not every save could be written: ${unsaved}.`].filter(Boolean);
  if (faults.length > 0) throw new Error(faults.join('\n'));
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
    .option('--shard <i/n>', 'play one part of the batch, and print JSON for "ironsprue merge"', shareOf);
  return withForms(sim).action((_, command: Command) => simulate(command, terminal, start));
}
