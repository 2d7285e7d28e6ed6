import { Command, Option } from 'commander';
import { type Bot, BOT_NAMES, type BotName, DEFAULT_BUDGET } from '../../games/ironsprue/bots/names';
import { rosterFaults } from '../../engine/ironsprue/build/legality';
import { isFilled } from '../../engine/ironsprue/build/assemble';
import type { Pack } from '../../engine/ironsprue/pack/pack';
import { mapBar } from '../../engine/ironsprue/pack/playableMaps';
import { BadFile } from '../../saves/badFile';
import { rosterUnder } from '../../games/ironsprue/files/rosterUnder';
import { type Batch, batchFaults, type Entrant, usualMaps } from '../../games/ironsprue/trials/batch';
import { ironsprueTrials } from '../../games/ironsprue/trials/trials';
import { MOST_BUDGET } from '../../sim/batch';
import { wholeNumber } from '../arguments';
import { editedAt } from '../fromFile';
import { checkCommonOptions, type CommonOptions, mapIds, oneOrTwo, withSimOptions, wrongCall } from '../sim/options';
import { type RunOptions, simulate } from '../sim/simulate';
import { startThread } from '../sim/threads';
import { packAt } from '../packAt';
import { ironsprueCli } from './game';
import { printable, type Terminal } from '../terminal';
import { readRosterFile } from '../../games/ironsprue/files/read';

/** The options that fix a batch. */
interface BatchOptions extends CommonOptions<BotName> {
  budget?: [number, number];
  randomBuilds?: true;
  mixedBuilds?: true;
  teams: Batch['teams'];
}

async function entrantAt(path: string, pack: Pack, terminal: Terminal): Promise<Entrant> {
  const { name, mechs } = rosterUnder(pack, await editedAt(path, readRosterFile, terminal));
  const faults = rosterFaults(pack, mechs).map(({ rule, message }) => `${rule}: ${message}`);
  if (faults.length > 0)
    throw new BadFile([`${path}: This roster may not be fielded under ${pack.name}.`, ...faults].join('\n'));
  return { name, mechs: mechs.filter(isFilled) };
}

async function rostersOf(
  { roster = [], randomBuilds, mixedBuilds }: BatchOptions,
  pack: Pack,
  terminal: Terminal,
): Promise<Batch['rosters']> {
  const [first, second] = roster;
  if (first === undefined) return mixedBuilds ? 'mixed' : randomBuilds ? 'random' : 'kits';
  const kits = { name: 'The kits', mechs: pack.kits };
  return [
    await entrantAt(first, pack, terminal),
    second === undefined ? kits : await entrantAt(second, pack, terminal),
  ];
}

/** A fault in the options is a wrong call, and a fault in a file is `BadFile`. */
async function batchFrom(options: BatchOptions, command: Command, terminal: Terminal): Promise<Batch> {
  const { games, seed, bots, budget, map, teams } = options;
  checkCommonOptions(command, options);
  if (budget && !bots.includes('ace')) wrongCall(command, '--budget is for ace, which is not among the --bots.');

  const pack = await packAt(ironsprueCli, options.rules, terminal);
  const against = options.against === undefined ? undefined : await packAt(ironsprueCli, options.against, terminal);
  const bot = (at: 0 | 1): Bot =>
    bots[at] === 'ace' ? { name: 'ace', budget: budget?.[at] ?? DEFAULT_BUDGET } : { name: bots[at] };
  const maps = map ? mapIds(pack.maps, map) : usualMaps(pack, against);
  const asked: Batch = { pack, against, rosters: 'kits', bots: [bot(0), bot(1)], teams, maps, games, seed };
  const wrong = batchFaults(asked).join('\n');
  if (wrong && maps.length > 0) wrongCall(command, wrong);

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
  const help = { bots: BOT_NAMES, usualMaps: 'those with zones, extra maps aside', usualRoster: 'the kits' };
  const budget = `how far ace looks ahead, for each or both (default: ${DEFAULT_BUDGET})`;
  return withSimOptions(new Command('sim'), help, [
    new Option('--budget <a,b>', budget).argParser(oneOrTwo(wholeNumber(1, MOST_BUDGET))),
    new Option('--random-builds', 'field fresh legal builds in each pair of games').conflicts('roster'),
    new Option('--mixed-builds', 'field the kits and random builds by turns, to judge every aim').conflicts([
      'roster',
      'randomBuilds',
    ]),
    new Option('--teams <how>', 'who picks three mechs of four').choices(['drawn', 'bots']).default('drawn'),
  ]).action(async (_, command: Command) => {
    const options = command.optsWithGlobals<BatchOptions & RunOptions>();
    await simulate(ironsprueTrials, await batchFrom(options, command, terminal), options, terminal, start);
  });
}
