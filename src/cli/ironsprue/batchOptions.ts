import { type Command, InvalidArgumentError } from 'commander';
import { type Bot, BOT_NAMES, type BotName, DEFAULT_BUDGET } from '../../games/ironsprue/bots/names';
import { rosterFaults } from '../../engine/ironsprue/build/legality';
import { isFilled } from '../../engine/ironsprue/build/assemble';
import type { Pack } from '../../engine/ironsprue/pack/pack';
import { mapBar } from '../../engine/ironsprue/pack/playableMaps';
import { BadFile } from '../../saves/badFile';
import { rosterUnder } from '../../games/ironsprue/files/rosterUnder';
import { type Batch, batchFaults, type Entrant, usualMaps } from '../../games/ironsprue/trials/batch';
import { MOST_BUDGET } from '../../sim/batch';
import { wholeNumber } from '../arguments';
import { editedAt } from '../fromFile';
import { packAt } from './packAt';
import { printable, type Terminal } from '../terminal';
import { readRosterFile } from '../../games/ironsprue/files/read';

/** The options that fix a batch. */
export interface BatchOptions {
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

export const botPair = oneOrTwo((text) => {
  const name = BOT_NAMES.find((each) => each === text.trim().toLowerCase());
  if (name) return name;
  throw new InvalidArgumentError(`The bots are ${BOT_NAMES.join(', ')}.`);
});

export const budgetPair = oneOrTwo(wholeNumber(1, MOST_BUDGET));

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
export async function batchFrom(options: BatchOptions, command: Command, terminal: Terminal): Promise<Batch> {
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
