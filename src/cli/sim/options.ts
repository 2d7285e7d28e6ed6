import { type Command, InvalidArgumentError, Option } from 'commander';
import { listed } from '../../saves/words';
import { MOST_GAMES, SEED_LENGTH } from '../../sim/batch';
import { MOST_SHARDS, type ShardPlace } from '../../sim/shard';
import type { Subject } from '../../sim/standings';
import { wholeNumber } from '../arguments';
import { printable } from '../terminal';
import { withForms } from './printing';

const MOST_WORKERS = 256;

/** The options that fix a batch of any game. */
export interface CommonOptions<BotName> {
  games: number;
  seed: string;
  bots: [BotName, BotName];
  map?: string[];
  rules?: string;
  against?: string;
  roster?: string[];
}

/** `A,B`, or one value for both. */
export function oneOrTwo<T>(read: (text: string) => T): (text: string) => [T, T] {
  return (text) => {
    const [first = '', second = first, ...more] = text.split(',');
    if (more.length > 0) throw new InvalidArgumentError('It must be one value, or two with a comma between.');
    return [read(first), read(second)];
  };
}

function shardPlace(text: string): ShardPlace {
  const [, index = 0, count = 0] = (/^\s*(\d+)\/(\d+)\s*$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(`It must be like 2/8: a shard from 1, then how many there are, up to ${MOST_SHARDS}.`);
}

/** `whole` is what is being split. */
export const shardOption = (whole: string): Option =>
  new Option('--shard <i/n>', `play one part of the ${whole}, and print JSON for "ironsprue merge"`).argParser(
    shardPlace,
  );

export const workersOption = (): Option =>
  new Option('--workers <number>', 'how many threads (default: one for each core)').argParser(
    wholeNumber(1, MOST_WORKERS),
  );

export function seedText(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  if (text.length > SEED_LENGTH) throw new InvalidArgumentError(`A seed has at most ${SEED_LENGTH} characters.`);
  return text;
}

interface SimHelp {
  bots: readonly string[];
  /** The maps that are played unless others are named. Without it there is no `--map`. */
  usualMaps?: string;
  /** What a single roster plays against. Without it there is no `--roster`. */
  usualRoster?: string;
}

/** Gives `sim` the flags that every game's has, with the game's `own` among them. */
export function withSimOptions(sim: Command, { bots, usualMaps, usualRoster }: SimHelp, own: Option[]): Command {
  const moreMaps = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.trim().split(/\s*,\s*/)];
  const moreFiles = (path: string, earlier: string[] = []): string[] => [...earlier, path];
  const botPair = oneOrTwo((text) => {
    const name = bots.find((each) => each === text.trim().toLowerCase());
    if (name) return name;
    throw new InvalidArgumentError(`The bots are ${bots.join(', ')}.`);
  });
  sim
    .description('play a batch of bot games')
    .requiredOption('--games <number>', 'how many games, under each pack', wholeNumber(1, MOST_GAMES))
    .requiredOption('--seed <text>', 'any text; the same seed gives the same games')
    .addOption(
      new Option('--bots <a,b>', `two of ${listed(bots)}, or one for both`)
        .argParser(botPair)
        .default(['veteran', 'veteran'], 'veteran'),
    );
  if (usualMaps) sim.option('--map <ids>', `one map, or several with commas between (default: ${usualMaps})`, moreMaps);
  sim
    .option('--rules <file>', 'the rules pack, if not the standard one')
    .option('--against <file>', 'a second pack, to play on the same seeds and compare');
  if (usualRoster)
    sim.option(
      '--roster <file>',
      `the first bot's roster, against ${usualRoster}; given again, the second's`,
      moreFiles,
    );
  for (const option of own) sim.addOption(option);
  return withForms(
    sim
      .addOption(workersOption())
      .option('--saves <folder>', 'write every game there as a save')
      .addOption(shardOption('batch')),
  );
}

export const wrongCall = (command: Command, reason: string): never => command.error(`error: ${printable(reason)}`);

export function checkCommonOptions(command: Command, { seed, roster = [] }: CommonOptions<string>): void {
  if (roster.length > 2) wrongCall(command, '--roster may be given once or twice.');
  if (seed.trim() === '') wrongCall(command, '--seed is empty.');
  if (seed.length > SEED_LENGTH) wrongCall(command, `A seed has at most ${SEED_LENGTH} characters.`);
}

/** Each by its ID or its name, once. What is neither is left as it was typed, for the batch's faults to name. */
export function mapIds(maps: readonly Subject[], typed: readonly string[]): string[] {
  const idOf = (text: string): string =>
    (maps.find(({ id }) => id === text) ?? maps.find(({ name }) => name.toLowerCase() === text.toLowerCase()))?.id ??
    text;
  return [...new Set(typed.map(idOf))];
}
