import { join } from 'node:path';
import { Command } from 'commander';
import { fileStem } from '../../saves/words';
import { asJson, printable, type Terminal } from '../terminal';
import { writeAll } from '../writeFiles';
import { checkLevel, levelOption, systemOption } from './duelOptions';
import { rostersAt } from './rostersAt';

interface RostersFlags {
  into: string;
  rules?: string;
  system?: string;
  level?: number;
  force?: true;
  json?: true;
}

/** In lower case, and all different, since some file systems ignore case. */
function fileNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const stem of names.map((name) => fileStem(name).toLowerCase())) {
    let copy = 1;
    while (taken.has(copy === 1 ? stem : `${stem}-${copy}`)) copy++;
    taken.add(copy === 1 ? stem : `${stem}-${copy}`);
  }
  return [...taken].map((stem) => `${stem}.roster.json`);
}

export function rostersCommand(terminal: Terminal): Command {
  const command = new Command('rosters')
    .description("write a pack's ready-made rosters, a file each")
    .requiredOption('--into <folder>', 'where to write them')
    .option('--rules <file>', 'the rules pack, if not the standard one')
    .addOption(systemOption('ironsprue'))
    .addOption(levelOption())
    .option('--force', 'overwrite files that hold something else')
    .option('--json', 'list the files as JSON');
  return command.action(async () => {
    const flags = command.optsWithGlobals<RostersFlags>();
    const { game, pack } = await rostersAt([], flags, terminal);
    checkLevel(command, game.duels, flags.level);
    const rosters = game.duels.readyMade(pack, flags.level);
    if (rosters.length === 0) throw new Error(`${pack.name} has no ready-made roster. Nothing was written.`);
    const files = fileNames(rosters.map(({ name }) => name)).map((name) => join(flags.into, name));
    const outputs = rosters.map((roster, at) => ({ path: files[at] ?? '', content: game.duels.writeRoster(roster) }));
    writeAll(outputs, flags.force === true);
    terminal.out(flags.json ? asJson({ files }) : printable(`${files.join('\n')}\n`));
  });
}
