import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { reportCsv } from '../sim/report/csv';
import { addToPile, emptyPile, type Pile } from '../sim/report/pile';
import { type Report, reportOn } from '../sim/report/report';
import { summarize } from '../sim/report/summary';
import { oneLine } from '../sim/tables/text';
import { reportText } from '../sim/report/text';
import { counted } from '../saves/words';
import { BadFile, ownFault } from '../saves/badFile';
import { savesIn, type UnreadSave } from '../saves/savesIn';
import { readBytes } from './readBytes';
import { asJson, type Terminal } from './terminal';
import { gameFor } from '../saves/systems';
import { CLI_GAMES, readListedSave } from './games';

/** The path itself, or all that a folder holds, less hidden files. Links to folders are not followed. */
async function filesAt(path: string): Promise<string[]> {
  const isFolder = (await stat(path).catch(() => null))?.isDirectory();
  const entries = isFolder ? await readdir(path, { withFileTypes: true }).catch(() => null) : null;
  if (!entries) return [path];
  const inside = entries
    .filter((entry) => !entry.name.startsWith('.') && (entry.isFile() || entry.isDirectory() || entry.isSymbolicLink()))
    .map(async (entry) => (entry.isDirectory() ? filesAt(join(path, entry.name)) : [join(path, entry.name)]));
  return (await Promise.all(inside)).flat().sort();
}

async function pileOf(paths: readonly string[], terminal: Terminal): Promise<Pile> {
  const pile = emptyPile();
  const refuse = (file: string, error: unknown): void => {
    const reason = error instanceof BadFile ? error.message : ownFault(error);
    pile.refused.push({ file, reason });
    terminal.err(`${oneLine(`${file}: ${reason}`)}\n`);
  };
  const count = ({ name, input }: UnreadSave): void => {
    try {
      const { save } = readListedSave(input);
      addToPile(pile, summarize(gameFor(CLI_GAMES, save), save, name));
    } catch (error) {
      refuse(name, error);
    }
  };
  for (const path of paths) {
    const files = await filesAt(path);
    if (files.length === 0) refuse(path, new BadFile('This folder holds no file.'));
    for (const file of files) {
      try {
        savesIn(await readBytes(file), file).forEach(count);
      } catch (error) {
        refuse(file, error);
      }
    }
  }
  return pile;
}

/** Each table is its rows, under its ID. */
const factsOf = (report: Report): unknown => ({
  ...report,
  groups: report.groups.map(({ tables, ...group }) => ({
    ...group,
    ...Object.fromEntries(tables.map(({ id, rows }) => [id, rows])),
  })),
});

export function reportCommand(terminal: Terminal): Command {
  return new Command('report')
    .description('sum up playtests')
    .argument('<saves...>', 'saved games, backups, or folders of them')
    .option('--branches', 'count games that were branched from a replay too')
    .addOption(new Option('--csv', 'print the result as CSV').conflicts('json'))
    .option('--json', 'print the result as JSON')
    .action(async (paths: string[], _, command: Command) => {
      const { json, csv, branches } = command.optsWithGlobals<{ json?: true; csv?: true; branches?: true }>();
      const report = reportOn(CLI_GAMES, await pileOf(paths, terminal), branches === true);
      if (json) terminal.out(asJson(factsOf(report)));
      else terminal.out(csv ? reportCsv(report) : reportText(report));
      const { length } = report.leftOut.refused;
      if (length > 0) throw new BadFile(`${length} of ${counted(report.files, 'file')} could not be counted.`);
    });
}
