import { existsSync } from 'node:fs';
import { Command, Option } from 'commander';
import type { Operation } from '../../engine/campaign/operation/operation';
import type { Pack } from '../../engine/campaign/pack/pack';
import { BOT_NAMES, type BotName } from '../../games/campaign/bots/names';
import { readSoundOperation } from '../../games/campaign/files/readOperation';
import { type Batch, batchFaults } from '../../games/campaign/trials/batch';
import { campaignTrials } from '../../games/campaign/trials/trials';
import { BadFile } from '../../saves/badFile';
import { listed } from '../../saves/words';
import { editedAt } from '../fromFile';
import { packAt } from '../packAt';
import { checkCommonOptions, type CommonOptions, mapIds, withSimOptions, wrongCall } from '../sim/options';
import { type RunOptions, simulate } from '../sim/simulate';
import { startThread } from '../sim/threads';
import type { Terminal } from '../terminal';
import { campaignCli } from './game';

type BatchOptions = CommonOptions<BotName> & { operation?: string };

/** By its ID or its name in the pack, or else from a file. */
async function operationAt(typed: string, pack: Pack, command: Command, terminal: Terminal): Promise<Operation> {
  const [id] = mapIds(pack.operations, [typed.trim()]);
  const own = pack.operations.find((each) => each.id === id);
  if (own) return own;
  if (existsSync(typed)) return editedAt(typed, (bytes) => readSoundOperation(pack, bytes), terminal);
  const known = pack.operations.length > 0 ? ` It has ${listed(pack.operations.map((each) => each.id))}.` : '';
  return wrongCall(command, `"${typed}" is not a file, nor an operation of ${pack.name}.${known}`);
}

/** A fault in the options is a wrong call, and a fault in a file is `BadFile`. */
async function batchFrom(options: BatchOptions, command: Command, terminal: Terminal): Promise<Batch> {
  const { games, seed, bots, operation: typed } = options;
  checkCommonOptions(command, options);
  const pack = await packAt(campaignCli, options.rules, terminal);
  const against = options.against === undefined ? undefined : await packAt(campaignCli, options.against, terminal);
  const operation = typed === undefined ? pack.operations[0] : await operationAt(typed, pack, command, terminal);
  // One from a file is played under both packs.
  const holding = (each: Pack): Pack =>
    operation && !pack.operations.includes(operation) ? { ...each, operations: [operation] } : each;
  const batch: Batch = {
    ...{ games, seed, pack: holding(pack), against: against && holding(against) },
    operation: operation?.id ?? '',
    bots: [{ name: bots[0] }, { name: bots[1] }],
  };
  const faults = batchFaults(batch).join('\n');
  if (faults) throw new BadFile(faults);
  return batch;
}

export function simCommand(terminal: Terminal, start = startThread): Command {
  const operation = new Option(
    '--operation <id|file>',
    "one of the pack's operations, or a file of one (default: its first)",
  );
  const sim = withSimOptions(new Command('sim'), { bots: BOT_NAMES }, [operation]);
  return sim.action(async () => {
    const options = sim.optsWithGlobals<BatchOptions & RunOptions>();
    await simulate(campaignTrials, await batchFrom(options, sim, terminal), options, terminal, start);
  });
}
