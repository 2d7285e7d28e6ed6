import { Command, Option } from 'commander';
import { MOST_CREWS, TOP_LEVEL } from '../../engine/tandem/pack/crewPlan';
import { BOT_NAMES, type BotName } from '../../games/tandem/bots/names';
import { readRosterFile } from '../../games/tandem/files/read';
import {
  type Batch,
  batchFaults,
  crewsIn,
  entrantOf,
  FEWEST_CREWS,
  mapBars,
  type Mode,
  MODES,
  usualMaps,
} from '../../games/tandem/trials/batch';
import { tandemTrials } from '../../games/tandem/trials/trials';
import { BadFile } from '../../saves/badFile';
import { wholeNumber } from '../arguments';
import { editedAt } from '../fromFile';
import { checkCommonOptions, type CommonOptions, mapIds, withSimOptions, wrongCall } from '../sim/options';
import { type RunOptions, simulate } from '../sim/simulate';
import { startThread } from '../sim/threads';
import { printable, type Terminal } from '../terminal';
import { packAt } from '../packAt';
import { tandemCli } from './game';

interface BatchOptions extends CommonOptions<BotName> {
  mode: Mode;
  level?: number;
  crews?: number;
}

function checkMode(command: Command, { mode, map, level, crews, roster = [] }: BatchOptions): void {
  if (mode === 'duel') {
    if (crews !== undefined) wrongCall(command, '--crews is for --mode career. A duel has as many as its pack says.');
  } else if (map) wrongCall(command, '--map is for duels. A career plays the maps of its missions.');
  else if (level) wrongCall(command, '--level is for duels. A career starts at level 0.');
  else if (roster.length > 1) wrongCall(command, 'A career takes one --roster, since the GM has none.');
}

/** A fault in the options is a wrong call, and a fault in a file is `BadFile`. */
async function batchFrom(options: BatchOptions, command: Command, terminal: Terminal): Promise<Batch> {
  const { mode, games, seed, map, roster: paths = [] } = options;
  checkCommonOptions(command, options);
  checkMode(command, options);

  const pack = await packAt(tandemCli, options.rules, terminal);
  const against = options.against === undefined ? undefined : await packAt(tandemCli, options.against, terminal);
  const rosters = await Promise.all(paths.map((path) => editedAt(path, readRosterFile, terminal)));
  const isDuel = mode === 'duel';
  const asked: Batch = {
    ...{ pack, against, mode, games, seed },
    bots: [{ name: options.bots[0] }, { name: options.bots[1] }],
    maps: map ? mapIds(pack.maps, map) : isDuel ? usualMaps(pack, against) : [],
    level: options.level ?? (isDuel ? Math.max(0, ...rosters.map(({ level }) => level)) : 0),
    crews: options.crews ?? Math.max(FEWEST_CREWS, rosters[0]?.crews.length ?? 0),
    rosters: [null, null],
  };
  const wrong = batchFaults(asked).join('\n');
  if (wrong && map) wrongCall(command, wrong);

  const [first = null, second = null] = rosters.map((roster) => entrantOf(roster, crewsIn(asked, pack)));
  const batch: Batch = { ...asked, rosters: [first, second] };
  const faults = batchFaults(batch);
  if (faults.length > 0) throw new BadFile(faults.join('\n'));
  if (isDuel && !map) for (const bar of mapBars(batch)) terminal.err(printable(`${bar} It is left out.\n`));
  return batch;
}

export function simCommand(terminal: Terminal, start = startThread): Command {
  const help = { bots: BOT_NAMES, usualMaps: 'every duel map', usualRoster: 'dealt crews' };
  const own = [
    new Option('--mode <way>', 'single duels, or whole careers with the second bot as GM')
      .choices(MODES)
      .default('duel'),
    new Option('--level <number>', "a duel's level (default: the rosters', or else 0)").argParser(
      wholeNumber(0, TOP_LEVEL),
    ),
    new Option('--crews <number>', `a career's crews (default: the roster's, or else ${FEWEST_CREWS})`).argParser(
      wholeNumber(FEWEST_CREWS, MOST_CREWS),
    ),
  ];
  const sim = withSimOptions(new Command('sim'), help, own);
  return sim.action(async () => {
    const options = sim.optsWithGlobals<BatchOptions & RunOptions>();
    await simulate(tandemTrials, await batchFrom(options, sim, terminal), options, terminal, start);
  });
}
