import { Command, InvalidArgumentError, Option } from 'commander';
import { type Bot, BOT_NAMES, type BotName, DEFAULT_BUDGET } from '../../games/ironsprue/bots/names';
import { rosterFaults } from '../../engine/ironsprue/build/legality';
import { isFilled } from '../../engine/ironsprue/build/assemble';
import type { Pack } from '../../engine/ironsprue/pack/pack';
import { mapBar } from '../../engine/ironsprue/pack/playableMaps';
import { BadFile } from '../../saves/badFile';
import { rosterUnder } from '../../games/ironsprue/files/rosterUnder';
import { type Batch, batchFaults, type Entrant, usualMaps } from '../../games/ironsprue/trials/batch';
import { ironsprueTrials } from '../../games/ironsprue/trials/trials';
import { MOST_BUDGET, MOST_GAMES } from '../../sim/batch';
import { MOST_SHARDS, type ShardPlace } from '../../sim/shard';
import { wholeNumber } from '../arguments';
import { editedAt } from '../fromFile';
import { withForms } from '../sim/printing';
import { type RunOptions, simulate } from '../sim/simulate';
import { startThread } from '../sim/threads';
import { packAt } from './packAt';
import { printable, type Terminal } from '../terminal';
import { readRosterFile } from '../../games/ironsprue/files/read';

const MOST_WORKERS = 256;

/** The options that fix a batch. */
interface BatchOptions {
  games: number;
  seed: string;
  bots: [BotName, BotName];
  budget?: [number, number];
  map?: string[];
  rules?: string;
  against?: string;
  roster?: string[];
  randomBuilds?: true;
  teams: Batch['teams'];
}

/** `A,B`, or one value for both. */
function oneOrTwo<T>(read: (text: string) => T): (text: string) => [T, T] {
  return (text) => {
    const [first = '', second = first, ...more] = text.split(',');
    if (more.length > 0) throw new InvalidArgumentError('It must be one value, or two with a comma between.');
    return [read(first), read(second)];
  };
}

const botPair = oneOrTwo((text) => {
  const name = BOT_NAMES.find((each) => each === text.trim().toLowerCase());
  if (name) return name;
  throw new InvalidArgumentError(`The bots are ${BOT_NAMES.join(', ')}.`);
});

const budgetPair = oneOrTwo(wholeNumber(1, MOST_BUDGET));

function shardPlace(text: string): ShardPlace {
  const [, index = 0, count = 0] = (/^\s*(\d+)\/(\d+)\s*$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(`It must be like 2/8: a shard from 1, then how many there are, up to ${MOST_SHARDS}.`);
}

async function entrantAt(path: string, pack: Pack, terminal: Terminal): Promise<Entrant> {
  const { name, mechs } = rosterUnder(pack, await editedAt(path, readRosterFile, terminal));
  const faults = rosterFaults(pack, mechs).map(({ rule, message }) => `${rule}: ${message}`);
  if (faults.length > 0)
    throw new BadFile([`${path}: This roster may not be fielded under ${pack.name}.`, ...faults].join('\n'));
  return { name, mechs: mechs.filter(isFilled) };
}

async function rostersOf(
  { roster = [], randomBuilds }: BatchOptions,
  pack: Pack,
  terminal: Terminal,
): Promise<Batch['rosters']> {
  const [first, second] = roster;
  if (first === undefined) return randomBuilds ? 'random' : 'kits';
  const kits = { name: 'The kits', mechs: pack.kits };
  return [
    await entrantAt(first, pack, terminal),
    second === undefined ? kits : await entrantAt(second, pack, terminal),
  ];
}

/** A fault in the options is a wrong call, and a fault in a file is `BadFile`. */
async function batchFrom(options: BatchOptions, command: Command, terminal: Terminal): Promise<Batch> {
  const { games, seed, bots, budget, map, teams, roster = [] } = options;
  const wrongCall = (reason: string): never => command.error(`error: ${printable(reason)}`);
  if (roster.length > 2) wrongCall('--roster may be given once or twice.');
  if (budget && !bots.includes('ace')) wrongCall('--budget is for ace, which is not among the --bots.');
  if (seed.trim() === '') wrongCall('--seed is empty.');

  const pack = await packAt(options.rules, terminal);
  const against = options.against === undefined ? undefined : await packAt(options.against, terminal);
  const bot = (at: 0 | 1): Bot =>
    bots[at] === 'ace' ? { name: 'ace', budget: budget?.[at] ?? DEFAULT_BUDGET } : { name: bots[at] };
  const idOf = (text: string): string =>
    (pack.maps.find(({ id }) => id === text) ?? pack.maps.find(({ name }) => name.toLowerCase() === text.toLowerCase()))
      ?.id ?? text;
  const maps = map ? [...new Set(map.map(idOf))] : usualMaps(pack, against);
  const asked: Batch = { pack, against, rosters: 'kits', bots: [bot(0), bot(1)], teams, maps, games, seed };
  const wrong = batchFaults(asked).join('\n');
  if (wrong && maps.length > 0) wrongCall(wrong);

  const batch = { ...asked, rosters: await rostersOf(options, pack, terminal) };
  const faults = batchFaults(batch);
  if (faults.length > 0) throw new BadFile(faults.join('\n'));
  const leftOut = map
    ? []
    : [pack, against ?? pack].flatMap((each) => each.maps.flatMap((one) => mapBar(each, one) ?? []));
  for (const bar of new Set(leftOut)) terminal.err(printable(`${bar} It is left out.\n`));
  return batch;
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
