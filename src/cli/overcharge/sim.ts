import { Command, Option } from 'commander';
import { BOT_NAMES, type BotName } from '../../games/overcharge/bots/names';
import { readRosterFile } from '../../games/overcharge/files/roster';
import { type Batch, batchFaults, mapBars, type Mode, MODES, usualMaps } from '../../games/overcharge/trials/batch';
import { overchargeTrials } from '../../games/overcharge/trials/trials';
import { BadFile } from '../../saves/badFile';
import { editedAt } from '../fromFile';
import { checkCommonOptions, type CommonOptions, mapIds, withSimOptions, wrongCall } from '../sim/options';
import { type RunOptions, simulate } from '../sim/simulate';
import { startThread } from '../sim/threads';
import { printable, type Terminal } from '../terminal';
import { packAt } from '../packAt';
import { overchargeCli } from './game';

type BatchOptions = CommonOptions<BotName> & { mode: Mode };

/** A fault in the options is a wrong call, and a fault in a file is `BadFile`. */
async function batchFrom(options: BatchOptions, command: Command, terminal: Terminal): Promise<Batch> {
  const { mode, games, seed, map, bots, roster: paths = [] } = options;
  checkCommonOptions(command, options);
  if (mode === 'sortie' && map) wrongCall(command, '--map is for duels. A sortie plays the maps of its battles.');
  if (mode === 'sortie' && paths.length > 1) wrongCall(command, 'A sortie takes one --roster, since the GM has none.');

  const pack = await packAt(overchargeCli, options.rules, terminal);
  const against = options.against === undefined ? undefined : await packAt(overchargeCli, options.against, terminal);
  const rosters = await Promise.all(paths.map((path) => editedAt(path, readRosterFile, terminal)));
  const [first = null, second = null] = rosters.map(({ name, builds }) => ({ name, builds }));
  const maps = map ? mapIds(pack.maps, map) : mode === 'duel' ? usualMaps(pack, against) : [];
  const batch: Batch = {
    pack,
    against,
    mode,
    games,
    seed,
    maps,
    bots: [{ name: bots[0] }, { name: bots[1] }],
    rosters: [first, second],
  };
  const faults = batchFaults(batch).join('\n');
  if (faults && maps.some((id) => !usualMaps(pack, against).includes(id))) wrongCall(command, faults);
  if (faults) throw new BadFile(faults);
  if (mode === 'duel' && !map) for (const bar of mapBars(batch)) terminal.err(printable(`${bar} It is left out.\n`));
  return batch;
}

export function simCommand(terminal: Terminal, start = startThread): Command {
  const mode = new Option('--mode <way>', 'single duels, or whole sorties with the second bot as GM')
    .choices(MODES)
    .default('duel');
  const help = { bots: BOT_NAMES, usualMaps: 'every duel map', usualRoster: 'the ready-made squads' };
  const sim = withSimOptions(new Command('sim'), help, [mode]);
  return sim.action(async () => {
    const options = sim.optsWithGlobals<BatchOptions & RunOptions>();
    await simulate(overchargeTrials, await batchFrom(options, sim, terminal), options, terminal, start);
  });
}
