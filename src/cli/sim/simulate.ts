import { access, constants, mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { counted } from '../../saves/words';
import { type BatchOf, editionsOf } from '../../sim/batch';
import { pairsOf, shardFile, type ShardPlace } from '../../sim/shard';
import type { Trials } from '../../sim/trials';
import { asJson, printable, type Terminal } from '../terminal';
import { CSV_SHARD, failuresIn, type Form, printed } from './printing';
import { progressBar } from './progress';
import { playOnThreads, type StartThread } from './threads';

export interface RunOptions extends Form {
  workers?: number;
  saves?: string;
  shard?: ShardPlace;
}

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

/** Plays a batch of any game, or one shard of it, and prints the result. */
export async function simulate(
  trials: Trials,
  batch: BatchOf,
  options: RunOptions,
  terminal: Terminal,
  start: StartThread,
): Promise<void> {
  const { workers = availableParallelism(), saves, shard } = options;
  if (saves !== undefined) await makeFolder(saves);
  if (shard && options.csv) terminal.err(CSV_SHARD);

  const { system } = trials.game.rules;
  const input = { system, batch, folder: saves ?? FAILURES_FOLDER, saveAll: saves !== undefined };
  const [from, to] = pairsOf(batch, shard ?? { index: 1, count: 1 });
  const packs = editionsOf(batch).length;
  const bar = progressBar(terminal, packs * (Math.min(2 * to, batch.games) - 2 * from));
  const playing = playOnThreads(start, input, [from, to], workers, (games) => bar.show(packs * games));
  const { tally, saved, unsaved } = await playing.finally(bar.close);

  const summary = trials.summary(batch, tally);
  if (shard && !options.csv) terminal.out(asJson(shardFile(trials, batch, shard, tally, summary)));
  else terminal.out(printed(trials, batch, summary, options));
  if (saved > 0) terminal.err(printable(`Wrote ${counted(saved, 'save')} to ${input.folder}\n`));
  const faults = [failuresIn(summary), unsaved && `Not every save could be written: ${unsaved}.`].filter(Boolean);
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
